import { t } from '@burnwhy/messages';
import { z } from 'zod';

/** An agent's id, such as `claude-code`. Open-ended, so that a new agent needs no new server. */
export const agentIdSchema = z.string().regex(/^[a-z][a-z0-9-]{0,31}$/);

/** A base64url digest. Keys are the same on every machine; fingerprints differ per device. */
export const digestSchema = z.string().regex(/^[\w-]{8,43}$/);

/** A short name. Control characters and lone surrogates are refused: PostgreSQL cannot hold all. */
export function nameSchema(maxLength: number): z.ZodString {
  return z
    .string()
    .min(1)
    .max(maxLength)
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, {
      error: () => t('must not hold control characters or lone surrogates'),
    });
}

export const MAX_NAME_LENGTH = 200;
export const MAX_PATH_LENGTH = 400;
export const MAX_COUNT = 1e12;

export const labelSchema = nameSchema(MAX_NAME_LENGTH);
export const countSchema = z.int().min(0).max(MAX_COUNT);

export const EARLIEST_INSTANT = Date.UTC(2000, 0, 1);
export const LATEST_INSTANT = Date.UTC(2100, 0, 1);

/** Milliseconds since the Unix epoch. */
export const instantSchema = z.int().min(EARLIEST_INSTANT).max(LATEST_INSTANT);

/** A calendar day, `YYYY-MM-DD`, in the report's time zone. */
export const daySchema = z.iso
  .date({ error: () => t('must be a date written YYYY-MM-DD') })
  .refine((day) => day >= '1970-01-01' && day <= '2100-12-31', {
    error: () => t('must lie between 1970 and 2100'),
  });
export type Day = z.infer<typeof daySchema>;

/** Trying a zone is slow, and a server checks the team's for every shipper's request. */
let lastKnownZone = 'UTC';

function isTimeZone(timeZone: string): boolean {
  if (timeZone === lastKnownZone) return true;
  if (!/^[a-z]/i.test(timeZone)) return false;
  try {
    new Intl.DateTimeFormat('en', { timeZone });
    lastKnownZone = timeZone;
    return true;
  } catch {
    return false;
  }
}

export const timeZoneSchema = z
  .string()
  .refine(isTimeZone, { error: () => t('must be an IANA time zone, such as Europe/Berlin') });

/** One line that names the first thing wrong with a value, and where it is. */
export function describeIssue({ issues: [issue] }: z.ZodError): string {
  if (!issue) return 'invalid';
  return issue.path.length > 0 ? `${issue.path.join('.')}: ${issue.message}` : issue.message;
}
