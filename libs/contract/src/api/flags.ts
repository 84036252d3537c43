import { z } from 'zod';
import { flagKindSchema, flagSchema, severitySchema } from '../flags';
import { daySchema, nameSchema } from '../primitives';
import { filtersSchema, countedPageSchema } from './filters';
import { sessionOwnerSchema, whoseSchema } from './visibility';

export const flagFiltersSchema = filtersSchema.safeExtend({
  flag: flagKindSchema.optional(),
  /** `warning` unless given, so that `info` flags are counted only on request. */
  minSeverity: severitySchema.optional(),
  /** `exclude` unless given. */
  dismissed: z.enum(['exclude', 'include', 'only']).optional(),
});
export type FlagFilters = z.infer<typeof flagFiltersSchema>;

const flagTallySchema = z.object({
  count: z.number(),
  previousCount: z.number(),
  sessions: z.number(),
  usd: z.number().nullable(),
});
export type FlagTally = z.infer<typeof flagTallySchema>;

/** `GET /api/v1/flags/summary`, with FlagFilters: the team's flags, dearest first, naming nobody. */
export const flagSummarySchema = z.object({
  total: flagTallySchema,
  kinds: z.array(flagTallySchema.extend({ kind: flagKindSchema })),
  repos: z.array(flagTallySchema.extend({ repo: z.string().nullable() })),
});
export type FlagSummary = z.infer<typeof flagSummarySchema>;

/** `GET /api/v1/flags/trend`, with FlagFilters. Every array has one item for each of `days`. */
export const flagTrendSchema = z.object({
  days: z.array(daySchema),
  /** Dearest first. `usd` leaves out flags without a price. */
  series: z.array(
    z.object({ kind: flagKindSchema, count: z.array(z.number()), usd: z.array(z.number()) }),
  ),
  /** All requests made on each day, to tell more flags from more work. */
  requests: z.array(z.number()),
});
export type FlagTrend = z.infer<typeof flagTrendSchema>;

/** A flag in one session. */
export const describedFlagSchema = flagSchema.extend({
  title: z.string(),
  summary: z.string(),
  advice: z.string(),
  dismissed: z.boolean(),
});
export type DescribedFlag = z.infer<typeof describedFlagSchema>;

export const flagQuerySchema = flagFiltersSchema.safeExtend({
  ...countedPageSchema.shape,
  /** `all` unless given. */
  whose: whoseSchema.optional(),
});
export type FlagQuery = z.infer<typeof flagQuerySchema>;

/** `GET /api/v1/flags`: the dearest in the sessions that the caller may see. `total`: all pages. */
export const flagListSchema = z.object({
  flags: z.array(
    describedFlagSchema.extend({
      /** The session's id in this API. */
      session: z.string(),
      /** The id under which the agent itself keeps the flag's thread. */
      sessionId: z.string(),
      agent: z.string(),
      repo: z.string().nullable(),
      owner: sessionOwnerSchema,
    }),
  ),
  total: z.number(),
});
export type FlagList = z.infer<typeof flagListSchema>;

/** The body of `PUT /api/v1/flags/dismissal` (204), which dismisses or restores one's own flag. */
export const dismissalSchema = z.object({
  /** The session's id in this API. */
  session: z.uuid(),
  key: nameSchema(400),
  dismissed: z.boolean(),
});
export type Dismissal = z.infer<typeof dismissalSchema>;
