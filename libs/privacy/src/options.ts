import type { CustomRule, SharedRecord, SharingLevel } from '@burnwhy/contract';
import type { InstructionFile } from '@burnwhy/normalize/schemas';
import type { Redactor } from './redaction/redactor';

/** What is known of this machine. It serves to keep things back, and none of it is sent. */
export interface Device {
  /** The secret under which fingerprints are made. */
  key: Uint8Array;
  home: string;
  login: string;
  /** Of further homes that are read, such as Windows' from WSL. */
  otherLogins?: readonly string[];
  host: string;
}

export interface Checkout {
  root: string;
  /** As written in git's configuration. */
  remote: string | null;
}

/** A custom rule, compiled. It can answer only yes or no, so no text can leave through it. */
export interface TextRule extends Pick<CustomRule, 'name' | 'in'> {
  matches: (text: string) => boolean;
}

/** What the person and the team allow. */
export interface Sharing {
  /** Null is work outside any repository. Asked often, so it should cache. */
  levelOf: (repo: string | null) => SharingLevel;
  /** The key of a session that is being shared by hand. For it, `metadata` counts as `text`. */
  sharedSession?: string;
  redactor: Redactor;
}

/** Is shown what the records leave out, for views on this machine. Shipping never has one. */
export interface Witness {
  /** `session` is its key. */
  text: (session: string, record: SharedRecord, text: string) => void;
  path: (fingerprint: string, path: string) => void;
}

/**
 * What a search on this machine can do without, and shipping never omits. `fingerprints` are all
 * that only detectors use. `signals` are those too, and a call's commands and files.
 */
export type Omission = 'fingerprints' | 'signals';

export interface SharerOptions {
  /** Absent for local reports, which get every record and no text. */
  sharing?: Sharing;
  device: Device;
  /** The checkout that holds an absolute directory. Asked often, so it should cache. */
  checkoutOf: (directory: string) => Checkout | null;
  /** Whether anything is at an absolute path. It tells a file's name from a mere word. */
  fileExists: (path: string) => boolean;
  /** What that version of the agent loads in an absolute directory; null if the directory is gone. */
  instructionsIn?: (directory: string, version: string | null) => readonly InstructionFile[] | null;
  rules?: readonly TextRule[];
  /** When the source was created. */
  storedAt: number | null;
  /** Dates the records that come before the source's first usable time. */
  fallbackTime: number;
  /** Sessions, requests, retractions and the tally only: all that a spend report needs. */
  usageOnly?: boolean;
  omits?: Omission;
  witness?: Witness;
}
