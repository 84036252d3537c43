import type { Hook } from './hook';
import type { LiveTraits } from './live';
import type { Remedies } from './remedies';
import type { InstructionRules } from './instructions';

/**
 * A path that starts with `~` or with a `$VARIABLE`. `$XDG_DATA_HOME`, `$XDG_CONFIG_HOME` and
 * `$APPDATA` have their usual defaults, and `$BURNWHY_STATE` is Burnwhy's own state folder.
 */
export type PathTemplate = `~/${string}` | `$${string}`;

/** Where an agent keeps its transcripts. */
export interface StoreLocation {
  /** The first whose variable is set replaces `defaults`. */
  overrides: readonly PathTemplate[];
  /** The roots, by `process.platform` or for `all`. */
  defaults: Partial<Record<'all' | 'linux' | 'darwin' | 'win32', readonly PathTemplate[]>>;
  /** The only folders and files under a root that are read. `.` is the root; `*` is a wildcard. */
  within: readonly string[];
}

/** What the agent's current stores record. */
export interface Capabilities {
  /** The finest scope of its token counts. */
  usage: 'request' | 'turn' | 'session' | 'none';
  cacheWrites: boolean;
  toolResults: boolean;
  exitCodes: boolean;
  subagents: boolean;
  compactions: boolean;
  gitBranch: boolean;
  clientVersion: boolean;
}

/** How a reader knows that the agent has finished answering a prompt. */
export type TurnEnd = { kind: 'explicit' | 'derived'; signal: string } | { kind: 'unavailable' };

/** What is known about an agent, as plain data that a server or a browser can import. */
export interface Dialect {
  id: string;
  name: string;
  /** It is no product, so reports name it only where it has data. */
  unlisted?: true;
  /** Raise it whenever the adapter's output changes: that agent's history is then sent again. */
  adapterVersion: number;
  locations: readonly StoreLocation[];
  /** How it reports to `burnwhy hook`, if it does. */
  hook?: Hook;
  /** Its settings files, by default. A relative path is in a project. */
  configPaths: readonly string[];
  /** The agent treats a subagent as a session, whose id is the thread's. */
  subagentsAreSessions: boolean;
  capabilities: Capabilities;
  turnEnd: TurnEnd;
  /** What its stores cannot tell, a sentence each. */
  blindSpots: readonly string[];
  /** The versions whose real stores the adapter has read. */
  validatedAgainst: { versions: readonly string[]; storeSchemas?: readonly string[] };
  live?: LiveTraits;
  remedies: Remedies;
  instructions: InstructionRules;
}
