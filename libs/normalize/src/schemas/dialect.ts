import type { Remedies } from './remedies';
import type { InstructionRules } from './instructions';

/** Where an agent keeps its transcripts. */
export interface StoreLocation {
  /** The environment variable that replaces `defaults`, if any. */
  override: string | null;
  /** Folders relative to the home directory, by `process.platform` or for `all`. */
  defaults: Partial<Record<'all' | 'linux' | 'darwin' | 'win32', readonly string[]>>;
  /** The only folders under the root that are read. */
  folders: readonly string[];
}

/** What is known about an agent, as plain data that a server or a browser can import. */
export interface Dialect {
  id: string;
  name: string;
  /** Raise it whenever the adapter's output changes: that agent's history is then sent again. */
  adapterVersion: number;
  locations: readonly StoreLocation[];
  /** The agent treats a subagent as a session, whose id is the thread's. */
  subagentsAreSessions: boolean;
  remedies: Remedies;
  instructions: InstructionRules;
}
