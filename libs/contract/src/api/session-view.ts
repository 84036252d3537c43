import { z } from 'zod';
import { chargeSchema } from '../money';
import { digestSchema, labelSchema } from '../primitives';
import { scoreSchema } from '../score';
import { usageSchema } from '../wire/usage';
import { describedFlagSchema } from './flags';
import { sessionEventSchema } from './session-events';
import { sessionDetailSchema } from './sessions';
import { totalsSchema } from './usage';

export * from './session-events';

/** One request to the model: what it was newly told, and what it did. */
const turnSchema = z.object({
  /** From 1 in its thread, as in flags. */
  number: z.number(),
  at: z.number(),
  inherited: z.boolean(),
  model: z.string().nullable(),
  usage: usageSchema.nullable(),
  usd: z.number().nullable(),
  /** They add up to `usd`. */
  charges: z.array(chargeSchema),
  /** What its context was made of. */
  context: z.array(chargeSchema.omit({ usd: true }).extend({ tokens: z.number() })),
  /** Tokens that missed the cache, and the surcharge for them. */
  rebuild: z.object({ tokens: z.number(), usd: z.number(), reason: z.string() }).nullable(),
  events: z.array(sessionEventSchema),
});
export type Turn = z.infer<typeof turnSchema>;

const threadViewSchema = z.object({
  id: z.string().nullable(),
  /** The kind of subagent, such as `Explore`. */
  subagent: z.string().nullable(),
  /** Null for the main thread. */
  spawnedBy: z
    .object({
      thread: z.string().nullable(),
      /** Null where the parent's transcript is missing. */
      turn: z.number().nullable(),
      /** The key of the call that started it, where the agent records that. */
      call: z.string().nullable(),
    })
    .nullable(),
  total: totalsSchema,
  /** In time order, with those at `info` and the dismissed. */
  flags: z.array(describedFlagSchema),
  turns: z.array(turnSchema),
});
export type ThreadView = z.infer<typeof threadViewSchema>;

/** A whole session, turn by turn. Its figures mean what those of `GET /api/v1/sessions/ID` do. */
export const sessionViewSchema = z.object({
  ...sessionDetailSchema.pick({
    sessionId: true,
    agent: true,
    repo: true,
    branch: true,
    total: true,
    prompts: true,
    toolCalls: true,
    subagents: true,
    inheritedRequests: true,
    startupContext: true,
    peakContext: true,
  }).shape,
  startedAt: z.number(),
  lastActiveAt: z.number(),
  /** The most used first. */
  models: z.array(z.object({ model: z.string(), turns: z.number() })),
  fastTurns: z.number(),
  efforts: z.array(z.string()),
  score: scoreSchema,
  /** They add up to `total.usd`. */
  causes: z.array(chargeSchema),
  /** The main thread first, even when it is empty. */
  threads: z.array(threadViewSchema),
});
export type SessionView = z.infer<typeof sessionViewSchema>;

export const sessionPageQuerySchema = z.object({
  /** A revision that the caller has. While it is still current, the answer is 204. */
  unless: labelSchema.optional(),
});
export type SessionPageQuery = z.infer<typeof sessionPageQuerySchema>;

/** `GET /api/v1/sessions/ID/view`. Every text in it is null: see `sessionTextsSchema`. */
export const sessionPageSchema = z.object({
  /** Changes whenever anything else here does. */
  revision: z.string(),
  timeZone: z.string(),
  hasText: z.boolean(),
  /** Whose it is, and who else sees it. Null in the local viewer, where all is one's own. */
  sharing: sessionDetailSchema.pick({ owner: true, shared: true, open: true }).nullable(),
  /** Up to this instant only its requests are left, and its figures stand in for the rest. */
  expiredUntil: z.number().nullable(),
  view: sessionViewSchema,
});
export type SessionPage = z.infer<typeof sessionPageSchema>;

export const MAX_TEXT_KEYS = 100;
export const MAX_TEXT_CHARS = 1_000_000;

export const sessionTextsQuerySchema = z.object({
  /** Absent for the main thread. */
  thread: labelSchema.optional(),
  /** The keys of events and results, with commas between them. */
  keys: z
    .string()
    .transform((keys) => keys.split(','))
    .pipe(z.array(digestSchema).max(MAX_TEXT_KEYS)),
  /** How much of each text to send. */
  maxChars: z.coerce.number().int().min(1).max(MAX_TEXT_CHARS).default(MAX_TEXT_CHARS),
});
export type SessionTextsQuery = z.infer<typeof sessionTextsQuerySchema>;

const textPartSchema = z.object({
  key: z.string(),
  text: z.string(),
  /** A greater `maxChars` would give more of it. */
  more: z.boolean(),
  /** The original was longer than all that can be had here. */
  cut: z.boolean(),
});
export type TextPart = z.infer<typeof textPartSchema>;

/** `GET /api/v1/sessions/ID/view/texts`. Keys without a text are left out. */
export const sessionTextsSchema = z.object({ texts: z.array(textPartSchema) });
export type SessionTexts = z.infer<typeof sessionTextsSchema>;
