import { z } from 'zod';
import { effectSchema, savingKindSchema } from '../money';
import { daySchema, labelSchema } from '../primitives';
import { periodSchema } from './filters';

/** The body of `POST /api/v1/fixes`, which marks a saving as applied. 409 if it was that day. */
export const newFixSchema = z.object({
  /** With `name`, as in the saving. */
  kind: savingKindSchema,
  name: labelSchema.nullable(),
  /** Where to measure: a repository's filter value, or null for everywhere. */
  repo: labelSchema.nullable().default(null),
  /** Today at the latest. */
  appliedOn: daySchema,
});
export type NewFix = z.infer<typeof newFixSchema>;

/** The reply of `POST /api/v1/fixes` (201). It does not say who marked it. */
export const appliedFixSchema = z.object({
  id: z.string(),
  kind: savingKindSchema,
  name: z.string().nullable(),
  repo: z.string().nullable(),
  appliedOn: daySchema,
  title: z.string(),
  /** Whether `DELETE /api/v1/fixes/ID` (204) is open to the caller: its marker, or an admin. */
  canUndo: z.boolean(),
  /** The days compared. The effect may still move until `after` has passed. */
  periods: z.object({ before: periodSchema, after: periodSchema }),
  effect: effectSchema,
});
export type AppliedFix = z.infer<typeof appliedFixSchema>;

/** `GET /api/v1/fixes?limit&offset`: the team's, latest first. `total` counts all pages. */
export const fixListSchema = z.object({ fixes: z.array(appliedFixSchema), total: z.number() });
export type FixList = z.infer<typeof fixListSchema>;
