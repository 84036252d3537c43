import { z } from 'zod';
import { flagKindSchema, flagSchema } from '../flags';
import { filtersSchema } from './filters';
import { totalsSchema } from './usage';

export const pageSchema = z.object({
  limit: z.coerce.number().int().min(1).max(500).default(100),
  offset: z.coerce.number().int().min(0).max(1_000_000).default(0),
});

export const sessionQuerySchema = filtersSchema.safeExtend({
  ...pageSchema.shape,
  flag: flagKindSchema.optional(),
  sort: z.enum(['recent', 'cost', 'context', 'flags']).default('recent'),
});
export type SessionQuery = z.infer<typeof sessionQuerySchema>;

/** Figures cover the whole session with its subagents, less any history it inherited. */
export const sessionSummarySchema = z.object({
  id: z.string(),
  /** The agent's own id for the session. */
  sessionId: z.string(),
  agent: z.string(),
  repo: z.string().nullable(),
  branch: z.string().nullable(),
  clientVersion: z.string().nullable(),
  startedAt: z.iso.datetime(),
  lastActiveAt: z.iso.datetime(),
  /** The model that it spent most on. */
  model: z.string().nullable(),
  total: totalsSchema,
  prompts: z.number(),
  toolCalls: z.number(),
  subagents: z.number(),
  /** Requests copied from another session, and billed there. */
  inheritedRequests: z.number(),
  startupContext: z.number().nullable(),
  peakContext: z.number().nullable(),
  flagCount: z.number(),
});
export type SessionSummary = z.infer<typeof sessionSummarySchema>;

/** `GET /api/v1/sessions`: those that the caller may see. `total` counts all pages. */
export const sessionListSchema = z.object({
  sessions: z.array(sessionSummarySchema),
  total: z.number(),
});
export type SessionList = z.infer<typeof sessionListSchema>;

/** `GET /api/v1/sessions/ID`. */
export const sessionDetailSchema = sessionSummarySchema.extend({
  models: z.record(z.string(), totalsSchema),
  flags: z.array(flagSchema),
});
export type SessionDetail = z.infer<typeof sessionDetailSchema>;
