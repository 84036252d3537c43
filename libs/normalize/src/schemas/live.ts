import type { StoreLocation } from './dialect';

/** What the board needs of an agent, beyond its transcripts. */
export interface LiveTraits {
  /** Where each running process keeps a JSON file about itself. */
  registry?: StoreLocation;
  /** Where its desktop app keeps a JSON file for each session that it lists. */
  desktopIndex?: StoreLocation;
  /** Tools whose call stays open until a person answers. */
  questionTools?: readonly string[];
  /** By tmux's names. They are pressed only while the registry says that they fit. */
  keys?: Readonly<Record<'approve' | 'deny' | 'interrupt', string>>;
  launch?: Launch;
}

/** Its command line: the program, `resume`, the model, `--`, and the first prompt. */
export interface Launch {
  program: string;
  /** Goes on with the directory's last conversation. */
  resume: readonly string[];
  /** False where some versions would read the prompt as a session's id. */
  resumesWithPrompt: boolean;
  modelOption: string;
}

/** What a process last said of itself. It may have died since. */
export interface Registration {
  pid: number;
  /** Linux's start time of the process, in ticks, which tells it from a later one of that pid. */
  startTicks: string | null;
  sessionId: string;
  directory: string | null;
  /** Only a name that somebody chose. */
  title: string | null;
  host: 'terminal' | 'desktop' | 'other';
  /** `permission` and `dialog` both wait for a person. Null if it does not say. */
  status: 'working' | 'idle' | 'permission' | 'dialog' | null;
  statusAt: number | null;
  /** The id of the tmux pane whose keyboard it reads. */
  pane: string | null;
}

/** A session in a desktop app's list, which outlives its process. */
export interface Listing {
  sessionId: string;
  directory: string | null;
  title: string | null;
  /** As `Account.id`. */
  accountId: string;
  activeAt: number | null;
}
