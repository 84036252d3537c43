import { t } from '@burnwhy/messages';
import { InvalidArgumentError } from 'commander';
import { z } from 'zod';

/** Lets a schema read an argument or an option's value. */
export function parsedBy<Value>(schema: z.ZodType<Value>): (text: string) => Value {
  return (text) => {
    const parsed = schema.safeParse(text);
    if (parsed.success) return parsed.data;
    const fault = parsed.error.issues[0]?.message ?? t('is not allowed');
    throw new InvalidArgumentError(t('It {fault}.', { fault }));
  };
}

export const count = parsedBy(
  z.string().regex(/^\d+$/, t('must be a whole number')).transform(Number),
);

export const dollars = parsedBy(
  z
    .string()
    .regex(/^\$?(\d+\.?\d*|\.\d+)$/, t('must be an amount of dollars, such as 2.50'))
    .transform((text) => Number(text.replace('$', ''))),
);

export const SESSION = t("the start of a session's id, or a transcript's path");

export const SESSION_OR_LATEST = t(
  "the start of a session's id, or a transcript's path (default: the most recent)",
);
