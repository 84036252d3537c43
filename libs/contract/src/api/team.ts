import { z } from 'zod';
import { priceSettingsSchema } from '../prices';
import { daySchema, timeZoneSchema } from '../primitives';
import { ruleConfigSchema } from '../rules';

/** `GET /api/v1/status`. */
export const serverStatusSchema = z.object({
  /** 0 once analysis has caught up. */
  pendingSessions: z.number(),
  /** Sessions whose analysis kept failing. They are not pending, and figures lack what is new in them. */
  setAsideSessions: z.number(),
  /** The first and last day with any session; null before the first arrives. */
  history: z.object({ from: daySchema, to: daySchema }).nullable(),
  today: daySchema,
  timeZone: z.string(),
});
export type ServerStatus = z.infer<typeof serverStatusSchema>;

/** The reply of `GET` and `PUT /api/v1/settings`. A change is applied to all history. */
export const teamSettingsSchema = z.object({
  timeZone: timeZoneSchema,
  prices: priceSettingsSchema,
  rules: ruleConfigSchema,
});
export type TeamSettings = z.infer<typeof teamSettingsSchema>;

/** The body of `PUT /api/v1/settings`. Without `rules` they stay as they are; `{}` resets them. */
export const settingsUpdateSchema = teamSettingsSchema.partial({ rules: true }).strict();
export type SettingsUpdate = z.infer<typeof settingsUpdateSchema>;

/** The body of every reply with an error status. */
export const apiErrorSchema = z.object({ statusCode: z.number(), message: z.string() });
export type ApiError = z.infer<typeof apiErrorSchema>;
