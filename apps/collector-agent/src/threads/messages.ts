import type { RuleConfig } from '@burnwhy/contract';
import type { Language } from '@burnwhy/messages';
import type { Source } from '@burnwhy/normalize';
import type { MessagePort } from 'node:worker_threads';
import type { PortableQuest } from '../investigation/quests';
import type { Folders } from '../machine/folders';
import type { FoundSource } from '../machine/stores';

/** What a helper needs in order to do a task just as the main thread does. */
export type Job = { folders: Folders } & (
  | { kind: 'usage'; edition: string; skims: boolean }
  | {
      kind: 'search';
      quest: PortableQuest;
      timeZone: string;
      rules: RuleConfig;
      language: Language;
    }
);

/** Sources that are read together. */
export interface Task {
  sources: FoundSource[];
  /** How many of them, from the end, only help to settle who pays. */
  creditors?: number;
}

/** A dialect cannot be copied to a thread, so the helper finds it by the source's agent. */
export interface PackedSource {
  source: Source;
  siblings: Source[];
}

export interface ThreadData {
  job: Job;
  /** Null for those that only the main thread may do. */
  tasks: ((Omit<Task, 'sources'> & { sources: PackedSource[] }) | null)[];
  /** Its one element is the place of the next task that nobody has taken. */
  next: Int32Array;
  port: MessagePort;
}

export interface ThreadResult {
  index: number;
  /** Text crosses between threads several times as fast as objects do. */
  json: string;
  /** The directories that the helper has met since its last result. */
  directories: string[];
}
