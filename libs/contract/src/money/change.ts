import { z } from 'zod';
import { causeKindSchema } from './causes';

export const driverKindSchema = z.enum([
  'people',
  'activity',
  'models',
  ...causeKindSchema.options,
]);
export type DriverKind = z.infer<typeof driverKindSchema>;

/** One reason that spend moved. */
export const driverSchema = z.object({
  kind: driverKindSchema,
  /** The tool, the reason for a cache rebuild, or the model that work moved to. */
  name: z.string().nullable(),
  /** Negative when it lowered spend. */
  usd: z.number(),
  /** Where the change is concentrated. Each is null when it is spread evenly. */
  repo: z.string().nullable(),
  model: z.string().nullable(),
  clientVersion: z.string().nullable(),
  /** A few words, for a chart's axis. */
  label: z.string(),
  summary: z.string(),
});
export type Driver = z.infer<typeof driverSchema>;

/** `GET /api/v1/spend/change`, against the period of equal length just before. */
export const spendChangeSchema = z.object({
  before: z.number(),
  after: z.number(),
  /** One sentence on what changed. */
  headline: z.string(),
  /** Largest first, whatever the sign. They add up to `after - before`. */
  drivers: z.array(driverSchema),
});
export type SpendChange = z.infer<typeof spendChangeSchema>;
