import { z } from 'zod';
import { daySchema } from '../primitives';
import { periodSchema } from './filters';

const periodCoverageSchema = periodSchema.extend({
  /** Its days from the start of history on. Fewer than its length make a comparison unfair. */
  coveredDays: z.number(),
  people: z.number(),
  /** Those of them whose history, whatever the filters, starts inside the period. */
  newPeople: z.number(),
  /** What the new people spent. Null when they or the others are too few, or it has no price. */
  newPeopleUsd: z.number().nullable(),
  /** The share of requests that have no price or only estimated counts, from 0 to 1. Null without requests. */
  unpricedShare: z.number().nullable(),
});
export type PeriodCoverage = z.infer<typeof periodCoverageSchema>;

/** `GET /api/v1/coverage`: how much of the team's work a period's figures rest on. */
export const coverageSchema = z.object({
  /** The team's first day with any session; null before the first arrives. */
  historyFrom: daySchema.nullable(),
  current: periodCoverageSchema,
  previous: periodCoverageSchema,
});
export type Coverage = z.infer<typeof coverageSchema>;
