import { InvalidArgumentError } from 'commander';
import { z } from 'zod';

/** Lets a schema read an argument or an option's value. */
export function parsedBy<Value>(schema: z.ZodType<Value>): (text: string) => Value {
  return (text) => {
    const parsed = schema.safeParse(text);
    if (parsed.success) return parsed.data;
    throw new InvalidArgumentError(`It ${parsed.error.issues[0]?.message ?? 'is not allowed'}.`);
  };
}

export const count = parsedBy(
  z.string().regex(/^\d+$/, 'must be a whole number').transform(Number),
);

export const dollars = parsedBy(
  z
    .string()
    .regex(/^\$?(\d+\.?\d*|\.\d+)$/, 'must be an amount of dollars, such as 2.50')
    .transform((text) => Number(text.replace('$', ''))),
);

export const SESSION = "the start of a session's id, or a transcript's path";
