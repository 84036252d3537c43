import type { Adapter, Entry } from '../adapter/adapter';
import type { Machine } from '../reading/machine';
import type { Source } from '../reading/source';
import type { Database } from '../reading/sqlite/database';
import type { Dialect } from '../schemas/dialect';
import type { Listing, Registration } from '../schemas/live';
import type { Account, LimitReading } from '../schemas/plan';
import type { NormalizedRecord } from '../schemas/record';

/** All that Burnwhy needs to read one coding agent. */
export interface Agent {
  dialect: Dialect;
  /**
   * One for each kind or generation of store; a file goes to the first that names it. What two
   * stores both hold counts once if their records agree on `sessionId`, `uuid` and `requestId`.
   */
  formats: readonly Format<unknown>[];
  /** True for a source that is not to be read, because another holds a better copy. */
  isSuperseded?(source: Source, siblings: readonly Source[]): boolean;
  /** The other sources that reading this one looks at, so that a change to them is one to it. */
  dependenciesOf?(source: Source, siblings: readonly Source[]): Source[];
  readAccount?(machine: Machine): Account | null;
  /** The newest, where its transcripts record the limits of a subscription. */
  readLimits?(sources: readonly Source[]): LimitReading | null;
  /** Reads a file of its dialect's `live.registry`. */
  registrationIn?(value: unknown): Registration | null;
  /** Reads a file of its dialect's `live.desktopIndex`, which lies below these folders. */
  listingIn?(value: unknown, folders: readonly string[]): Listing | null;
}

export type Format<State> = LogFormat<State> | DocumentFormat<State> | DatabaseFormat<State>;

interface FormatBase<State> {
  /** Unique among the agent's formats. */
  id: string;
  adapter: Adapter<State>;
  /**
   * The name of the source at this path below the agent's root, or null if it is none.
   * It must stay the same when the agent moves or compresses the file.
   */
  sourceName(segments: readonly string[]): string | null;
}

/** JSON lines that are only ever appended. Reading resumes at a byte offset. */
export interface LogFormat<State> extends FormatBase<State> {
  kind: 'log';
  /** The adapter's state before a source's first entry. May look at the agent's other files. */
  initialState(source: Source, siblings: readonly Source[]): State;
  /** Without it, every line is parsed even when only usage is wanted. */
  skimming?: Skimming<State>;
}

/** Which lines may go unparsed without changing a request, a retraction or a session's header. */
export interface Skimming<State> {
  needsEveryLine(state: State): boolean;
  /**
   * Matches each line that matters while the session stays where this request was made; null if
   * all do. It is given the line's bytes, one to a character.
   */
  matteringAfter(request: NormalizedRecord, state: State): RegExp | null;
  /** Takes the parts that do not matter out of a line that does, and was just parsed. */
  pare?(entry: Entry): void;
}

/** One conversation in files that are rewritten whole. */
export interface DocumentFormat<State> extends FormatBase<State> {
  kind: 'document';
  /** Further files or folders whose change is a change of the source. They need not exist. */
  companions?(path: string): string[];
  /** Throws if a file is unusable, as it is in mid-write. What was read before then stands. */
  read(source: Source, siblings: readonly Source[]): Transcript<State>;
}

/** Any number of conversations in a SQLite file. */
export interface DatabaseFormat<State> extends FormatBase<State> {
  kind: 'database';
  /** The only tables that a query can reach. */
  tables: readonly string[];
  /** The newest first, and a parent before its subagents. */
  conversations(
    database: Database,
    siblings: readonly Source[],
    source: Source,
  ): Iterable<Conversation<State>>;
}

export interface Conversation<State> {
  id: string;
  /** Cheap to get, and different after any change. Null if only reading can tell. */
  stamp: string | null;
  /** `memo` is that of its last reading, if there was one. */
  read(memo?: unknown): Transcript<State>;
}

/**
 * A conversation as it now stands. After a change, its records are given again from the first
 * that differs, so what changes often, such as totals, belongs at the end.
 */
export interface Transcript<State> {
  /** The adapter's state before the first item. */
  state: State;
  items: Iterable<Item>;
  /** A few numbers for the next reading, about what the store itself may forget. */
  memo?: unknown;
}

/** An entry to be. Its `value` is undefined if `raw` is not JSON. */
export type Item = Pick<Entry, 'raw' | 'value'>;
