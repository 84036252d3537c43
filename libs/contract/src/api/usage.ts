import { z } from 'zod';

/** Token buckets do not overlap, and are null where nothing was recorded. */
export const totalsSchema = z.object({
  input: z.number().nullable(),
  output: z.number().nullable(),
  cacheRead: z.number().nullable(),
  cacheWrite: z.number().nullable(),
  requests: z.number(),
  /** The cost of all that has a price; null when there was usage and none of it has one. */
  usd: z.number().nullable(),
  /** Requests that `usd` leaves out because their model has no price. */
  unpricedRequests: z.number(),
});
export type Totals = z.infer<typeof totalsSchema>;

/** `GET /api/v1/usage` and `burnwhy stats --json`. Every supported agent is listed. */
export const usageReportSchema = z.object({
  agents: z.record(
    z.string(),
    z.object({
      sessions: z.number(),
      total: totalsSchema,
      models: z.record(z.string(), totalsSchema),
    }),
  ),
});
export type UsageReport = z.infer<typeof usageReportSchema>;
