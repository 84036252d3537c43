import { describeIssue } from '@burnwhy/contract';
import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { z } from 'zod';

function checked<Value>(given: unknown, schema: z.ZodType<Value>): Value {
  const parsed = schema.safeParse(given);
  if (parsed.success) return parsed.data;
  throw new HTTPException(400, { message: describeIssue(parsed.error) });
}

export function queryOf<Query>(context: Context, schema: z.ZodType<Query>): Query {
  return checked(context.req.query(), schema);
}

export async function bodyOf<Body>(context: Context, schema: z.ZodType<Body>): Promise<Body> {
  return checked(await context.req.json<unknown>().catch(() => undefined), schema);
}
