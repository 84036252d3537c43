import { agentOf, formatOf } from '../agents/registry';
import type { NormalizedRecord } from '../schemas/record';
import { ConversationReader } from './conversation-reader';
import type { Cursor } from './cursor';
import { LogReader } from './log-reader';
import type { Part, Reader, Unterminated } from './reader';
import type { Source } from './source';

/** Streams a source of any kind through its adapter, from a saved cursor or from the beginning. */
export class SourceReader implements Reader {
  private readonly reader: Reader;

  /**
   * With `skims`, entries that cannot bear on usage may be left out. The cursor is then good only
   * for skimming on.
   */
  constructor(source: Source, siblings: readonly Source[], cursor: Cursor | null, skims = false) {
    const format = formatOf(source);
    const { adapterVersion } = agentOf(source.agent).dialect;
    const saved = cursor?.adapterVersion === adapterVersion ? cursor : null;
    const reading = { source, siblings, adapterVersion, saved, skims };
    this.reader =
      format.kind === 'log'
        ? new LogReader(format, reading)
        : new ConversationReader(format, reading);
  }

  get resumed(): boolean {
    return this.reader.resumed;
  }

  get unterminated(): Unterminated | null {
    return this.reader.unterminated;
  }

  get cursor(): Cursor | null {
    return this.reader.cursor;
  }

  parts(): Iterable<Part> {
    return this.reader.parts();
  }

  /** The new or changed entries of all parts. */
  *entries(): Generator<NormalizedRecord[]> {
    for (const part of this.parts()) yield* part.entries;
  }
}
