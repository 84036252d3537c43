import type { Entry, Step } from '../adapter/adapter';
import type { Agent } from '../agents/agent';
import { agentOf } from '../agents/registry';
import type { NormalizedRecord } from '../schemas/record';
import { contentChunks, contentSlice } from './bytes';
import { headMarkOf, MARK_BYTES, stillFits, tailMarkOf, type Cursor, type Mark } from './cursor';
import { entryOf, splitLines, withAppendedEntry, type Line } from './lines';
import type { Source } from './source';

/** A last line without its newline. */
export interface Unterminated {
  /** Its records, if it is whole JSON already; else it is half written. */
  records: NormalizedRecord[] | null;
}

/** Streams one source through its agent's adapter, from a saved cursor or from the beginning. */
export class SourceReader {
  /** False when reading starts over: no cursor, another adapter version, or a rewritten file. */
  readonly resumed: boolean;
  /** Set once `entries` has ended. The cursor stays before it, so it is read again next time. */
  unterminated: Unterminated | null = null;

  private readonly agent: Agent<unknown>;
  private state: unknown;
  private offset = 0;
  private entryCount = 0;
  private head: Mark | null = null;
  private tail: Mark | Buffer | null = null;

  constructor(
    private readonly source: Source,
    siblings: readonly Source[],
    saved: Cursor | null,
  ) {
    this.agent = agentOf(source.agent);
    this.resumed = saved !== null && this.resume(saved);
    if (!this.resumed) this.state = this.agent.initialState(source, siblings);
  }

  /** The records of each further entry. Throws only when the file cannot be read. */
  *entries(): Generator<NormalizedRecord[]> {
    for (const line of splitLines(contentChunks(this.source.path, this.offset))) {
      const entry = entryOf(line, this.entryCount);
      if (!line.terminated) {
        if (entry) this.unterminated = { records: entry.fault ? null : this.step(entry).records };
        return;
      }
      this.moveBeyond(line);
      // The cursor can only lie between lines, so what one line holds is given at once.
      if (entry) yield withAppendedEntry(entry).flatMap((part) => this.advance(part));
    }
  }

  /** Just past the last entry given; null before the first whole line. */
  get cursor(): Cursor | null {
    if (!this.head || !this.tail) return null;
    return {
      adapterVersion: this.agent.dialect.adapterVersion,
      offset: this.offset,
      entries: this.entryCount,
      head: this.head,
      tail: Buffer.isBuffer(this.tail) ? tailMarkOf(this.tail) : this.tail,
      state: this.state,
    };
  }

  private resume(saved: Cursor): boolean {
    if (saved.adapterVersion !== this.agent.dialect.adapterVersion) return false;
    const state = this.agent.adapter.stateSchema.safeParse(saved.state);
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
    const { state, records } = this.step(entry);
    this.state = state;
    this.entryCount++;
    return records;
  }

  private step(entry: Entry): Step<unknown> {
    try {
      return this.agent.adapter.step(this.state, entry);
    } catch {
      // JSON can nest deeper than the stack allows. That too must cost only its own line.
      return this.agent.adapter.step(this.state, {
        ...entry,
        value: undefined,
        fault: 'malformed',
      });
    }
  }
}
