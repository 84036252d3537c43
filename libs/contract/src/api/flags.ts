import { z } from 'zod';
import { flagKindSchema, flagSchema } from '../flags';
import { filtersSchema } from './filters';
import { pageSchema } from './sessions';

/** `GET /api/v1/flags/summary`: the whole team's flags by kind, dearest first, naming nobody. */
export const flagSummarySchema = z.object({
  kinds: z.array(
    z.object({
      kind: flagKindSchema,
      count: z.number(),
      previousCount: z.number(),
      sessions: z.number(),
      usd: z.number().nullable(),
    }),
  ),
});
export type FlagSummary = z.infer<typeof flagSummarySchema>;

export const flagQuerySchema = filtersSchema.safeExtend({
  ...pageSchema.shape,
  flag: flagKindSchema.optional(),
});
export type FlagQuery = z.infer<typeof flagQuerySchema>;

/** `GET /api/v1/flags`: the dearest flags in the sessions that the caller may see. */
export const flagListSchema = z.object({
  flags: z.array(
    flagSchema.extend({
      /** The session's id in this API. */
      session: z.string(),
      /** The agent's own id for it. */
      sessionId: z.string(),
      agent: z.string(),
      repo: z.string().nullable(),
    }),
  ),
});
export type FlagList = z.infer<typeof flagListSchema>;
