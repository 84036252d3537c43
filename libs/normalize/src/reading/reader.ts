import type { Adapter, Entry, Step } from '../adapter/adapter';
import type { NormalizedRecord } from '../schemas/record';
import type { Cursor } from './cursor';
import type { Source } from './source';

/** A log's last line, without its newline. */
export interface Unterminated {
  /** Its records, if it is whole JSON already; else it is half written. */
  records: NormalizedRecord[] | null;
}

/** What stands or falls alone: a log, a document, or one conversation in a database. */
export interface Part {
  /** The same at every reading, and at every version of the adapter. */
  name: string;
  /** The entries before `entries`, which were given already. Null for a log, which only grows. */
  unchanged: NormalizedRecord[][] | null;
  /**
   * The records of each new or changed entry. A record replaces an earlier one of the same
   * session, thread and `uuid`.
   */
  entries: Iterable<NormalizedRecord[]>;
}

export interface Reader {
  /** False when reading starts over: no cursor, another adapter version, or a rewritten log. */
  readonly resumed: boolean;
  /** Set once reading has ended. The cursor stays before it, so it is read again next time. */
  readonly unterminated: Unterminated | null;
  /** Just past the last entry given; null before a log's first whole line. */
  readonly cursor: Cursor | null;
  /** Those that may have changed. Reading throws only when the source cannot be read. */
  parts(): Iterable<Part>;
}

/** What a reader is to read. `saved` is of this adapter version. */
export interface Reading {
  source: Source;
  siblings: readonly Source[];
  adapterVersion: number;
  saved: Cursor | null;
  skims?: boolean;
}

export function safeStep<State>(adapter: Adapter<State>, state: State, entry: Entry): Step<State> {
  try {
    return adapter.step(state, entry);
  } catch {
    // JSON can nest deeper than the stack allows. That too must cost only its own entry.
    return adapter.step(state, { ...entry, value: undefined, fault: 'malformed' });
  }
}
