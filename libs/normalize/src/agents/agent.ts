import type { Adapter } from '../adapter/adapter';
import type { Source } from '../reading/source';
import type { Dialect } from '../schemas/dialect';

/** All that Burnwhy needs to read one coding agent. */
export interface Agent<State> {
  dialect: Dialect;
  adapter: Adapter<State>;
  /**
   * The name of the transcript at this path below the agent's root, or null if it is none.
   * It must stay the same when the agent moves or compresses the file.
   */
  sourceName(segments: readonly string[]): string | null;
  /** The adapter's state before a source's first entry. May look at the agent's other files. */
  initialState(source: Source, siblings: readonly Source[]): State;
}
