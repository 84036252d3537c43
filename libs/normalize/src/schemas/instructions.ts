/** With every request, once a matching file is touched, or when it is asked for. */
export type InstructionLoad = 'always' | 'conditional' | 'on-demand';

/** The folders in which an agent looks. Where there are several, the outermost comes first. */
export type InstructionPlace =
  /** `InstructionRules.managedFolder`. */
  | 'managed'
  /** `InstructionRules.userFolder`. */
  | 'user'
  | 'home'
  /** The checkout's root, else the working directory. */
  | 'root'
  /** Each folder from there down to the working directory. */
  | 'root-down'
  /** The working directory and every folder above it, past the checkout's root. */
  | 'upwards'
  /** Every folder below the working directory. */
  | 'below';

export interface Loading {
  load: InstructionLoad;
  /** Keys of the front matter whose values are always sent, to announce the file. */
  announces?: readonly string[];
}

/** Applies when the front matter has a value for `key`; with `equals`, only that value. */
export interface FrontMatterCase extends Loading {
  key: string;
  equals?: string;
}

/** Files that an agent finds, and treats, in one way. */
export interface InstructionGroup extends Loading {
  id: string;
  places: readonly InstructionPlace[];
  /** Paths or globs, from each folder. `{project}` is the root's path with dashes for symbols. */
  files: readonly string[];
  /** Names of files that are one person's own, though they lie in the project. */
  personalFiles?: readonly string[];
  /** The agent's setting that replaces `files`. Dots lead into nested settings. */
  filesSetting?: string;
  /** The environment variable that replaces `files`, with a list in JSON. */
  filesVariable?: string;
  /** The agent's setting that lists further `files`, which may be absolute or start with `~/`. */
  moreFilesSetting?: string;
  /** The agent's setting that lists globs of absolute paths to leave out. */
  excludeSetting?: string;
  /** In each folder only the first file that is not blank is read. */
  firstOnly?: boolean;
  /** Among all groups that say so, only the first file of each name is read. */
  sameNameOnce?: boolean;
  /** A fallback: it is read only if the earlier group with this id has no file. */
  unless?: string;
  /** The first version of the agent that reads it. */
  since?: string;
  /** The first case that applies replaces the group's own loading. */
  frontMatter?: readonly FrontMatterCase[];
  /** How deep `@path` imports are followed. */
  importHops?: number;
  /** Each file is cut after this many lines. */
  maxLines?: number;
  /** The files are cut, together, after this many bytes. */
  maxBytes?: { default: number; setting: string };
}

/** Which instruction files an agent reads, as plain data. */
export interface InstructionRules {
  /** Relative to the home directory, unless `override` is set: `VARIABLE` or `VARIABLE/folder`. */
  userFolder: { override: string | null; default: string };
  /** Where an administrator puts files, by `process.platform`. */
  managedFolder?: Partial<Record<'linux' | 'darwin' | 'win32', string>>;
  /** The agent's JSON or TOML settings, which may have comments, weakest first. */
  settings: readonly { place: InstructionPlace; file: string }[];
  groups: readonly InstructionGroup[];
  /** Files with the same text are sent once. */
  sameTextOnce?: boolean;
  /** Where text can go so as not to be always on. Advice quotes these. */
  alternatives: {
    /** From the project's root. Each skill is a folder in it. */
    skillFolder: string | null;
    conditional: string | null;
  };
}

export interface InstructionFile {
  /** Absolute, by the name under which the agent first finds it. */
  path: string;
  /** `repo` files belong to the project; `user` files to a person or a machine. */
  scope: 'repo' | 'user';
  load: InstructionLoad;
  /** What the agent loads of it. */
  chars: number;
  /** All of an always-on file; of any other, what announces it. */
  alwaysOnChars: number;
  /** What lies beyond the agent's limit, and so never reaches the model. */
  cut: { chars: number; limit: string } | null;
  importedBy: string | null;
  /** The key of its front matter that would make it conditional. */
  narrowedBy: string | null;
  /** The parts of an always-on file, by its main headings. */
  sections: { heading: string; chars: number }[];
  modifiedAt: number;
}

/** Something that keeps a file, or a part of the search, out of the totals. */
export type InstructionGap =
  | { kind: 'unreadable'; path: string; reason: string }
  | { kind: 'missing-import' | 'import-too-deep'; path: string; target: string }
  | { kind: 'search-stopped'; path: string };

/** What one agent would load, if it started in one directory now. */
export interface Instructions {
  /** The always-on files first, then by what each costs. */
  files: InstructionFile[];
  gaps: InstructionGap[];
}
