import type { CallDetail } from './record';

/** A setting that the agent's own documentation or source confirms. */
export interface Setting {
  file: string;
  /** `{tokens}`, `{chars}` and `{model}` stand for the values to use. */
  text: string;
  /** What to know before applying it. */
  note?: string;
}

/** How an agent can be made cheaper. A setting that it lacks is left out. */
export interface Remedies {
  /** Keeps the prompt cache for an hour. */
  longCache?: Setting;
  compaction?: Setting;
  model?: Setting;
  /** Limits the results of each category of tool. */
  resultCaps: Partial<Record<CallDetail['category'], Setting>>;
  /** The file that every session loads, and a sentence on where the rest could go. */
  instructions: { file: string; advice: string };
}
