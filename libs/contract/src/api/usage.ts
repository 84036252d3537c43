import { t } from '@burnwhy/messages';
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

/** Usage that was worked out from sizes. Its tokens are in no total, and have no price. */
export const estimateSchema = z.object({
  /** How many of the total's requests have only this. */
  requests: z.number(),
  input: z.number(),
  output: z.number(),
});
export type Estimate = z.infer<typeof estimateSchema>;

export function describeEstimate(
  { requests, input, output }: Estimate,
  formatTokens: (tokens: number) => string,
): string {
  return t(
    '{requests, plural, one {# request} other {# requests}} had no token counts. Estimated from sizes: {input} input and {output} output tokens, which tokens and cost leave out.',
    { requests, input: formatTokens(input), output: formatTokens(output) },
  );
}

/** `GET /api/v1/usage` and `burnwhy stats --json`. Every agent but `generic` is always listed. */
export const usageReportSchema = z.object({
  agents: z.record(
    z.string(),
    z.object({
      sessions: z.number(),
      total: totalsSchema,
      /** Absent where nothing was estimated. */
      estimated: estimateSchema.optional(),
      models: z.record(z.string(), totalsSchema),
    }),
  ),
});
export type UsageReport = z.infer<typeof usageReportSchema>;
