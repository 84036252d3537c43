import { describeIssue, type Role, roleSchema } from '@burnwhy/contract';
import { InvalidArgumentError, Option } from 'commander';
import { z } from 'zod';

const emailSchema = z.email('It must be an e-mail address.').max(254).toLowerCase();

export function parsedBy<Value>(schema: z.ZodType<Value>): (text: string) => Value {
  return (text) => {
    const result = schema.safeParse(text);
    if (!result.success) throw new InvalidArgumentError(describeIssue(result.error));
    return result.data;
  };
}

export interface PersonOptions {
  email: string;
  role?: Role;
}

export function emailOption(description: string): Option {
  return new Option('--email <address>', description).argParser(parsedBy(emailSchema));
}

export function roleOption(): Option {
  return new Option('--role <role>', 'a new person is a member; an admin stays one').choices(
    roleSchema.options,
  );
}
