import { z } from 'zod';
import { priceSettingsSchema } from '../prices';
import { digestSchema, timeZoneSchema } from '../primitives';
import { ruleConfigSchema } from '../rules';
import { teamSharingSchema } from './sharing';

/** An older server sends no rules, and a newer one unknown ones. Neither may stop shipping. */
function understoodRules(served: unknown): object {
  const settings = Object.entries(z.record(z.string(), z.unknown()).catch({}).parse(served));
  return Object.fromEntries(
    settings.filter(([key, value]) => ruleConfigSchema.safeParse({ [key]: value }).success),
  );
}

/** The reply of `GET /api/v1/policy`: all that flows from a server back to a laptop. */
export const policySchema = z.object({
  /** Names this person on this database. When it changes, the shipper sends everything again. */
  destination: digestSchema,
  /** Whose token this is. */
  email: z.string(),
  timeZone: timeZoneSchema,
  prices: priceSettingsSchema,
  rules: z.preprocess(understoodRules, ruleConfigSchema).default({}),
  /** Unlike a rule, a limit that is not understood stops shipping. */
  sharing: teamSharingSchema.prefault({}),
  /** Answers a receipt in the query, as an acknowledgement does. It is no setting. */
  resend: z.literal(true).optional(),
});
export type Policy = z.infer<typeof policySchema>;
