import { z } from 'zod';
import { flagKindSchema, severitySchema } from '../flags';
import { causeKindSchema, savingKindSchema } from '../money';
import { labelSchema } from '../primitives';
import { scoreSchema } from '../score';
import { textFieldSchema } from '../wire/shared-text';
import { countedPageSchema, filtersSchema } from './filters';
import { describedFlagSchema } from './flags';
import { sessionLabelsSchema, tagSchema } from './notes';
import { labelledChargeSchema } from './spend';
import { estimateSchema, totalsSchema } from './usage';
import { sessionOwnerSchema, whoseSchema } from './visibility';

/** Each filter leads from a figure in another report to the sessions that have a part in it. */
export const sessionQuerySchema = filtersSchema
  .safeExtend({
    ...countedPageSchema.shape,
    /** `all` unless given. */
    whose: whoseSchema.optional(),
    /** UNNAMED selects requests without one. So it does for `clientVersion`. */
    branch: labelSchema.optional(),
    clientVersion: labelSchema.optional(),
    cause: causeKindSchema.optional(),
    /** A tool, or the reason for a cache rebuild. Without it, all of the kind. */
    causeName: labelSchema.optional(),
    tool: labelSchema.optional(),
    server: labelSchema.optional(),
    skill: labelSchema.optional(),
    saving: savingKindSchema.optional(),
    savingName: labelSchema.optional(),
    flag: flagKindSchema.optional(),
    /** The least severity that `flag` looks for: `warning` unless given. */
    minSeverity: severitySchema.optional(),
    /** A part of the name that its owner gave it. */
    name: labelSchema.optional(),
    /** These two select among the caller's own sessions. */
    tag: tagSchema.optional(),
    pinned: z.literal('true').optional(),
    sort: z.enum(['recent', 'cost', 'context', 'flags', 'part']).default('recent'),
  })
  .refine(({ cause, causeName }) => !causeName || cause, {
    path: ['causeName'],
    error: 'needs "cause"',
  })
  .refine(({ saving, savingName }) => !savingName || saving, {
    path: ['savingName'],
    error: 'needs "saving"',
  });
export type SessionQuery = z.infer<typeof sessionQuerySchema>;

/** Figures cover the whole session with its subagents, less any history it inherited. */
export const sessionSummarySchema = z.object({
  id: z.string(),
  /** The agent's own id for the session. */
  sessionId: z.string(),
  owner: sessionOwnerSchema,
  labels: sessionLabelsSchema,
  /** Its owner has shared it with the team. */
  shared: z.boolean(),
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
  /** Flags above `info` that have not been dismissed. */
  flagCount: z.number(),
});
export type SessionSummary = z.infer<typeof sessionSummarySchema>;

/** `GET /api/v1/sessions`: those that the caller may see. `total` counts all pages. */
export const sessionListSchema = z.object({
  sessions: z.array(
    sessionSummarySchema.extend({
      /**
       * Its dollars, within the period and filters, in the first of these that was asked for: flag,
       * saving (alone), tool or server or skill, cause. Otherwise its spend. `sort=part` uses it.
       */
      partUsd: z.number().nullable(),
    }),
  ),
  total: z.number(),
});
export type SessionList = z.infer<typeof sessionListSchema>;

/** `GET /api/v1/sessions/ID`. */
export const sessionDetailSchema = sessionSummarySchema.extend({
  models: z.record(z.string(), totalsSchema),
  estimated: estimateSchema.optional(),
  /** The team sees it without its being shared, since it began while visibility was open. */
  open: z.boolean(),
  score: scoreSchema,
  /** Dearest first. They add up to its spend. */
  causes: z.array(labelledChargeSchema),
  /** All of them in time order, with those at `info` and the dismissed. */
  flags: z.array(describedFlagSchema),
});
export type SessionDetail = z.infer<typeof sessionDetailSchema>;

/**
 * `GET /api/v1/sessions/ID/text?limit&offset`, in time order. `total` counts all pages, and is 0
 * for a session that was sent as metadata.
 */
export const sessionTextSchema = z.object({
  entries: z.array(
    z.object({
      /** The key of its record. With `thread` and `field`, it identifies the entry. */
      record: z.string(),
      /** Null in the main conversation, and otherwise a subagent. */
      thread: z.string().nullable(),
      field: textFieldSchema,
      at: z.iso.datetime(),
      /** Redacted. */
      text: z.string(),
      /** The original was longer. */
      cut: z.boolean(),
      /** Where a prompt came from: `human`, `agent`, `injected`, `instructions` or `summary`. */
      origin: z.string().nullable(),
      /** The tool that a call went to. */
      tool: z.string().nullable(),
    }),
  ),
  total: z.number(),
});
export type SessionText = z.infer<typeof sessionTextSchema>;
