import { describeIssue } from '@burnwhy/contract';
import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { z } from 'zod';

export function queryOf<Query>(context: Context, schema: z.ZodType<Query>): Query {
  const parsed = schema.safeParse(context.req.query());
  if (parsed.success) return parsed.data;
  throw new HTTPException(400, { message: describeIssue(parsed.error) });
}
