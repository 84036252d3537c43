import { z } from 'zod';
import {
  apiErrorClassSchema,
  errorClassSchema,
  fileRefSchema,
  sharedRecordSchema,
  toolCategorySchema,
} from '../wire/shared-record';

// Times are milliseconds since the epoch. A text is null where it was not shared, recorded or
// asked for, and a cost is null where there is no price.

const eventBaseSchema = z.object({
  /** Its record's. Unique within its thread. */
  key: z.string(),
  /** The subagent's id, or null in the main thread. */
  thread: z.string().nullable(),
  turn: z.number(),
  at: z.number(),
  /** Copied from another session or thread, which pays for it. */
  inherited: z.boolean(),
  /** On a branch that the person rewound. It was paid for all the same. */
  abandoned: z.boolean(),
});
export type EventBase = z.infer<typeof eventBaseSchema>;

const [promptRecordSchema] = sharedRecordSchema.options;

const promptEventSchema = eventBaseSchema.extend({
  kind: z.literal('prompt'),
  origin: promptRecordSchema.shape.origin,
  chars: z.number(),
  skill: z.string().nullable(),
  text: z.string().nullable(),
});
export type PromptEvent = z.infer<typeof promptEventSchema>;

const replyEventSchema = eventBaseSchema.extend({
  kind: z.enum(['reply', 'thinking']),
  chars: z.number(),
  text: z.string().nullable(),
});
export type ReplyEvent = z.infer<typeof replyEventSchema>;

const fileViewSchema = z.object({
  fingerprint: z.string(),
  access: fileRefSchema.shape.access,
  /** From the repository's root, else absolute, else unknown. */
  path: z.string().nullable(),
  /** Known only on the machine where the session ran. */
  absolutePath: z.string().nullable(),
});
export type FileView = z.infer<typeof fileViewSchema>;

const resultViewSchema = z.object({
  key: z.string(),
  at: z.number(),
  chars: z.number().nullable(),
  truncated: z.boolean(),
  exitCode: z.number().nullable(),
  error: errorClassSchema.nullable(),
  /** As the agent timed it, else from the call to its result. */
  durationMs: z.number().nullable(),
  /** Its size when it entered the context, the billed requests that held it, and what that cost. */
  carrying: z
    .object({ tokens: z.number(), requests: z.number(), usd: z.number().nullable() })
    .nullable(),
  text: z.string().nullable(),
});
export type ResultView = z.infer<typeof resultViewSchema>;

const callEventSchema = eventBaseSchema.extend({
  kind: z.literal('call'),
  /** What a subagent's spawn refers to. */
  call: z.string(),
  tool: z.string(),
  category: toolCategorySchema,
  server: z.string().nullable(),
  /** The known programs that it runs, such as `git diff`. Null when it is no shell command. */
  commands: z.array(z.string()).nullable(),
  files: z.array(fileViewSchema),
  /** A person's refusal and a search without a match are not failures. */
  failed: z.boolean(),
  /** The command line, or the arguments as JSON. */
  text: z.string().nullable(),
  result: resultViewSchema.nullable(),
});
export type CallEvent = z.infer<typeof callEventSchema>;

const compactionEventSchema = eventBaseSchema.extend({
  kind: z.literal('compaction'),
  trigger: z.enum(['auto', 'manual']).nullable(),
  tokensBefore: z.number().nullable(),
});
export type CompactionEvent = z.infer<typeof compactionEventSchema>;

const apiErrorEventSchema = eventBaseSchema.extend({
  kind: z.literal('api-error'),
  error: apiErrorClassSchema,
  retried: z.boolean(),
  text: z.string().nullable(),
});
export type ApiErrorEvent = z.infer<typeof apiErrorEventSchema>;

export const sessionEventSchema = z.discriminatedUnion('kind', [
  promptEventSchema,
  replyEventSchema,
  callEventSchema,
  compactionEventSchema,
  apiErrorEventSchema,
]);
export type SessionEvent = z.infer<typeof sessionEventSchema>;
