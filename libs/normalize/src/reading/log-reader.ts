import type { Entry } from '../adapter/adapter';
import type { LogFormat } from '../agents/agent';
import type { NormalizedRecord } from '../schemas/record';
import { contentChunks, contentSlice } from './bytes';
import {
  headMarkOf,
  MARK_BYTES,
  stillFits,
  tailMarkOf,
  type Cursor,
  type LogCursor,
  type Mark,
} from './cursor';
import { entryOf, splitLines, withAppendedEntry, type Line } from './lines';
import { safeStep, type Part, type Reader, type Reading, type Unterminated } from './reader';
import { Skimmer } from './skimmer';
import type { Source } from './source';

/** Reads a log line by line, from the byte at which it last stopped. */
export class LogReader implements Reader {
  readonly resumed: boolean;
  unterminated: Unterminated | null = null;

  private readonly source: Source;
  private readonly adapterVersion: number;
  private readonly skimmer: Skimmer<unknown> | null;
  private state: unknown;
  private offset = 0;
  private entryCount = 0;
  private head: Mark | null = null;
  private tail: Mark | Buffer | null = null;

  constructor(
    private readonly format: LogFormat<unknown>,
    { source, siblings, adapterVersion, saved, skims }: Reading,
  ) {
    this.source = source;
    this.adapterVersion = adapterVersion;
    this.skimmer = skims && format.skimming ? new Skimmer(format.skimming) : null;
    this.resumed = saved?.kind === 'log' && this.resume(saved);
    if (!this.resumed) this.state = this.format.initialState(source, siblings);
  }

  parts(): Part[] {
    return [{ name: this.source.name, unchanged: null, entries: this.entries() }];
  }

  private *entries(): Generator<NormalizedRecord[]> {
    for (const line of splitLines(contentChunks(this.source.path, this.offset))) {
      if (line.bytes.length === line.length && this.skimmer?.canPassOver(line.bytes, this.state)) {
        this.moveBeyond(line);
        this.entryCount++;
        continue;
      }
      const entry = entryOf(line, this.entryCount);
      if (!line.terminated) {
        if (entry)
          this.unterminated = {
            records: entry.fault ? null : safeStep(this.format.adapter, this.state, entry).records,
          };
        return;
      }
      this.moveBeyond(line);
      // The cursor can only lie between lines, so what one line holds is given at once.
      if (entry?.fault) yield withAppendedEntry(entry).flatMap((part) => this.advance(part));
      else if (entry) yield this.advance(entry);
    }
  }

  get cursor(): Cursor | null {
    if (!this.head || !this.tail) return null;
    return {
      kind: 'log',
      adapterVersion: this.adapterVersion,
      offset: this.offset,
      entries: this.entryCount,
      head: this.head,
      tail: Buffer.isBuffer(this.tail) ? tailMarkOf(this.tail) : this.tail,
      state: this.state,
    };
  }

  private resume(saved: LogCursor): boolean {
    const state = this.format.adapter.stateSchema.safeParse(saved.state);
    if (!state.success || !stillFits(saved, this.source.path)) return false;
    this.state = state.data;
    this.offset = saved.offset;
    this.entryCount = saved.entries;
    this.head = saved.head;
    this.tail = saved.tail;
    return true;
  }

  private moveBeyond({ bytes, length }: Line): void {
    const hasBeginning = bytes.length === length;
    this.head ??= headMarkOf(hasBeginning ? bytes : contentSlice(this.source.path, 0, MARK_BYTES));
    this.tail = bytes;
    this.offset += length;
  }

  private advance(entry: Entry): NormalizedRecord[] {
    this.skimmer?.pare(entry);
    const { state, records } = safeStep(this.format.adapter, this.state, entry);
    this.state = state;
    this.entryCount++;
    this.skimmer?.note(records, state);
    return records;
  }
}
