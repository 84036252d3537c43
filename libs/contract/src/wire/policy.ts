import { z } from 'zod';
import { priceSettingsSchema } from '../prices';
import { digestSchema, timeZoneSchema } from '../primitives';

/** The reply of `GET /api/v1/policy`: all that flows from a server back to a laptop. */
export const policySchema = z.object({
  /** Names this person on this database. When it changes, the shipper sends everything again. */
  destination: digestSchema,
  /** Whose token this is. */
  email: z.string(),
  timeZone: timeZoneSchema,
  prices: priceSettingsSchema,
});
export type Policy = z.infer<typeof policySchema>;
