import { z } from 'zod';
import { daySchema } from '../primitives';
import { periodSchema } from './filters';
import { totalsSchema } from './usage';

const periodTotalsSchema = periodSchema.extend({
  ...totalsSchema.shape,
  sessions: z.number(),
  people: z.number(),
});

/** `GET /api/v1/spend/summary`. `previous` is the period of equal length just before. */
export const spendSummarySchema = z.object({
  current: periodTotalsSchema,
  previous: periodTotalsSchema,
});
export type SpendSummary = z.infer<typeof spendSummarySchema>;

/** `GET /api/v1/spend/daily?by`. Every array has one item for each of `days`. */
export const dailySpendSchema = z.object({
  days: z.array(daySchema),
  /** Dearest first. */
  series: z.array(z.object({ name: z.string(), usd: z.array(z.number()) })),
  /** Total spend on the corresponding days of the period before. */
  previous: z.array(z.number()),
});
export type DailySpend = z.infer<typeof dailySpendSchema>;

/** `GET /api/v1/spend/breakdown?by`, dearest first. A row's name is its filter value. */
export const spendBreakdownSchema = z.object({
  rows: z.array(
    totalsSchema.extend({
      name: z.string(),
      sessions: z.number(),
      previousUsd: z.number().nullable(),
    }),
  ),
});
export type SpendBreakdown = z.infer<typeof spendBreakdownSchema>;
