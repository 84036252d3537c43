import { z } from 'zod';
import {
  countSchema,
  digestSchema,
  instantSchema,
  labelSchema,
  MAX_PATH_LENGTH,
  nameSchema,
} from '../primitives';
import { usageSchema } from './usage';

// Everything that leaves a laptop about a session is declared here, and none of it is text.
// A field is absent when the agent does not record it, and a mark is absent when it is false.

export const MAX_LIST_LENGTH = 50;

const mark = z.literal(true).optional();

/** One item too many is enough to refuse a list, so the rest of an endless one is never read. */
function listOf<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  const cutShort = (value: unknown): unknown =>
    Array.isArray(value) ? value.slice(0, MAX_LIST_LENGTH + 1) : value;
  return z.preprocess(cutShort, z.array(item).max(MAX_LIST_LENGTH));
}

const recordBase = z.object({
  /** Unique within its thread. */
  key: digestSchema,
  /** The subagent that this belongs to, by the agent's own id. Absent in the main thread. */
  thread: labelSchema.optional(),
  at: instantSchema,
  /** Position in the source, which orders the records of one instant. */
  seq: countSchema,
  /** Ids of the custom rules that matched this record's text on the laptop. */
  rules: listOf(labelSchema).optional(),
});

export const fileRefSchema = z.object({
  fingerprint: digestSchema,
  /** Relative to the repository's root. Absent for a file outside it. */
  path: nameSchema(MAX_PATH_LENGTH).optional(),
  access: z.enum(['read', 'edit']),
});
export type FileRef = z.infer<typeof fileRefSchema>;

/** One segment of a shell command line. Names are sent only when on a list of known ones. */
export const commandRefSchema = z.object({
  program: labelSchema.optional(),
  subcommand: labelSchema.optional(),
});
export type CommandRef = z.infer<typeof commandRefSchema>;

export const toolCategorySchema = z.enum([
  'read',
  'search',
  'edit',
  'shell',
  'poll',
  'web',
  'mcp',
  'subagent',
  'skill',
  'plan',
  'other',
]);
export type ToolCategory = z.infer<typeof toolCategorySchema>;

export const errorClassSchema = z.enum([
  'refused',
  'interrupted',
  'cancelled',
  'denied',
  'sandbox',
  'no-match',
  'not-found',
  'unread-file',
  'edit-mismatch',
  'timeout',
  'other',
]);
export type ErrorClass = z.infer<typeof errorClassSchema>;

export const apiErrorClassSchema = z.enum([
  'rate-limit',
  'quota',
  'overloaded',
  'auth',
  'context-length',
  'connection',
  'server',
  'other',
]);
export type ApiErrorClass = z.infer<typeof apiErrorClassSchema>;

/** Text that entered the context from outside the model and its tools. */
const promptSchema = recordBase.extend({
  kind: z.literal('prompt'),
  /** A person, another agent, the harness, instruction files, or a compaction's summary. */
  origin: z.enum(['human', 'agent', 'injected', 'instructions', 'summary']),
  chars: countSchema,
  images: countSchema.optional(),
  /** What a person's prompt follows. A second prompt that follows the same is a rewind. */
  follows: digestSchema.optional(),
  /** The slash command or skill that it invoked. */
  skill: labelSchema.optional(),
  /** Fingerprints of the paths that it names, comparable with those of `FileRef`. */
  mentions: listOf(digestSchema).optional(),
});

const replySchema = recordBase.extend({
  kind: z.literal('reply'),
  chars: countSchema,
  thinking: mark,
});

const toolCallSchema = recordBase.extend({
  kind: z.literal('tool-call'),
  /** Pairs the call with its result, which may come first or never. */
  call: digestSchema,
  /** The key of the request that made the call. */
  request: digestSchema.optional(),
  tool: labelSchema,
  category: toolCategorySchema,
  server: labelSchema.optional(),
  skill: labelSchema.optional(),
  subagent: labelSchema.optional(),
  chars: countSchema,
  /** Of the input, less descriptions and timeouts. */
  fingerprint: digestSchema,
  commands: listOf(commandRefSchema).optional(),
  files: listOf(fileRefSchema).optional(),
});

const toolResultSchema = recordBase.extend({
  kind: z.literal('tool-result'),
  call: digestSchema,
  /** What the model saw. Null when the agent keeps no results. */
  chars: countSchema.nullable(),
  images: countSchema.optional(),
  truncated: mark,
  /** Of the output, less timings, ids, colours and temporary paths. */
  fingerprint: digestSchema.optional(),
  exitCode: z.int().optional(),
  /** Present when the call did not succeed. */
  error: errorClassSchema.optional(),
  /** The call reported success, yet its output reports a failure, as behind a pipe. */
  failureInOutput: mark,
  durationMs: countSchema.optional(),
});

/** One thread's snapshot of something billed. Its key is the same in every copy, anywhere. */
export const requestRecordSchema = recordBase.extend({
  kind: z.literal('request'),
  model: labelSchema.optional(),
  usage: usageSchema,
  /** Without one, `usage.output` may be a lower bound. */
  stopReason: labelSchema.optional(),
  /** `host/owner/name`. */
  repo: labelSchema.optional(),
  branch: labelSchema.optional(),
  clientVersion: labelSchema.optional(),
});

const compactionSchema = recordBase.extend({
  kind: z.literal('compaction'),
  trigger: z.enum(['auto', 'manual']).optional(),
  tokensBefore: countSchema.optional(),
});

const apiFailureSchema = recordBase.extend({
  kind: z.literal('api-error'),
  error: apiErrorClassSchema,
  /** The agent tried again. */
  retried: mark,
});

const turnEndSchema = recordBase.extend({
  kind: z.literal('turn-end'),
  outcome: z.enum(['completed', 'interrupted', 'failed']),
  durationMs: countSchema.optional(),
});

/** Ties a subagent's thread to its origin. Parent and child may each know only a part. */
const spawnSchema = recordBase.extend({
  kind: z.literal('spawn'),
  child: labelSchema,
  /** Absent when the main thread spawned it. */
  parentThread: labelSchema.optional(),
  call: digestSchema.optional(),
  subagent: labelSchema.optional(),
});

const instructionFileSchema = z.object({
  fingerprint: digestSchema,
  /** Relative to the repository's root. Absent for a file outside it. */
  path: nameSchema(MAX_PATH_LENGTH).optional(),
  /** `repo` files belong to the project; `user` files to a person or a machine. */
  scope: z.enum(['repo', 'user']),
  /** With every request, once a matching file is touched, or when it is asked for. */
  load: z.enum(['always', 'conditional', 'on-demand']),
  /** What the agent loads of it. */
  chars: countSchema,
});
export type InstructionFileRef = z.infer<typeof instructionFileSchema>;

/**
 * The instruction files for the directory where a session started, as they were when it was read.
 * It is dated at the session's start, and is no activity. Choose one with `instructionsOf`.
 */
const instructionsSchema = recordBase.extend({
  kind: z.literal('instructions'),
  /** When the newest of the files was written; the earliest instant when there are none. */
  modifiedAt: instantSchema,
  /** The always-on files first, then by size. The totals also cover those that do not fit. */
  files: listOf(instructionFileSchema),
  /** The always-on files, and the names and descriptions that announce the on-demand ones. */
  alwaysOnChars: countSchema,
  repoAlwaysOnChars: countSchema,
});

export const sharedRecordSchema = z.discriminatedUnion('kind', [
  promptSchema,
  replySchema,
  toolCallSchema,
  toolResultSchema,
  requestRecordSchema,
  compactionSchema,
  apiFailureSchema,
  turnEndSchema,
  spawnSchema,
  instructionsSchema,
]);
export type SharedRecord = z.infer<typeof sharedRecordSchema>;

export type RecordOf<Kind extends SharedRecord['kind']> = Extract<SharedRecord, { kind: Kind }>;
export type RequestRecord = RecordOf<'request'>;
