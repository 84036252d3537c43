import { z } from 'zod';
import { chargeSchema } from '../money';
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

const groupTotalsSchema = totalsSchema.extend({
  sessions: z.number(),
  previousUsd: z.number().nullable(),
});
export type GroupTotals = z.infer<typeof groupTotalsSchema>;

/** `GET /api/v1/spend/breakdown?by`, dearest first. A row's name is its filter value. */
export const spendBreakdownSchema = z.object({
  rows: z.array(groupTotalsSchema.extend({ name: z.string() })),
});
export type SpendBreakdown = z.infer<typeof spendBreakdownSchema>;

/** `GET /api/v1/spend/branches?limit&offset`, dearest first. `total` counts all pages. */
export const branchSpendSchema = z.object({
  rows: z.array(
    groupTotalsSchema.extend({ repo: z.string().nullable(), branch: z.string().nullable() }),
  ),
  total: z.number(),
});
export type BranchSpend = z.infer<typeof branchSpendSchema>;

/** `GET /api/v1/spend/versions`, dearest first. */
export const versionSpendSchema = z.object({
  rows: z.array(
    groupTotalsSchema.extend({ agent: z.string(), clientVersion: z.string().nullable() }),
  ),
});
export type VersionSpend = z.infer<typeof versionSpendSchema>;

/** A cause with its name in a few words, as they would stand in the middle of a sentence. */
export const labelledChargeSchema = chargeSchema.extend({ label: z.string() });
export type LabelledCharge = z.infer<typeof labelledChargeSchema>;

/** `GET /api/v1/spend/causes`, dearest first. They add up to the spend of either period. */
export const causeSpendSchema = z.object({
  causes: z.array(labelledChargeSchema.extend({ previousUsd: z.number() })),
});
export type CauseSpend = z.infer<typeof causeSpendSchema>;

/** `GET /api/v1/spend/projection?agent&model&repo`: where the present month is heading. */
export const projectionSchema = z.object({
  month: periodSchema,
  spentUsd: z.number(),
  /** For the whole month. Null with less than a week of history. */
  projectedUsd: z.number().nullable(),
  /** Null unless history covers all of that month. */
  previousMonthUsd: z.number().nullable(),
  /** The whole weeks from which each weekday's average is taken. */
  basis: periodSchema.nullable(),
  /** One sentence on what the projection rests on, or why there is none. */
  summary: z.string(),
  /** Every day of the month. `expectedUsd` is still to come, on top of `usd`. */
  days: z.array(z.object({ day: daySchema, usd: z.number(), expectedUsd: z.number() })),
});
export type Projection = z.infer<typeof projectionSchema>;

// `GET /api/v1/spend/export` takes the usual filters, and replies with a CSV file to download.
// The replies of `GET /api/v1/spend/change` and `GET /api/v1/savings` are in ../money.
