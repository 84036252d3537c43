import { apiErrorSchema, describeIssue } from '@burnwhy/contract';
import type { z } from 'zod';

export type Params = Record<string, string | number | undefined>;

/** The server answered, with an error status. */
export class ReplyError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export function hasStatus(error: unknown, status: number): boolean {
  return error instanceof ReplyError && error.status === status;
}

async function request(address: string, init: RequestInit): Promise<unknown> {
  const response = await fetch(address, init).catch((cause: unknown) => {
    throw new Error('The server cannot be reached.', { cause });
  });
  // A proxy's error page, or a reply without a body, is not JSON.
  const body: unknown = await response.json().catch(() => undefined);
  if (response.ok) return body;
  const message = apiErrorSchema.safeParse(body).data?.message;
  throw new ReplyError(response.status, message ?? `The server answered ${response.status}.`);
}

export function parseReply<Reply>(schema: z.ZodType<Reply>, body: unknown): Reply {
  const parsed = schema.safeParse(body);
  if (parsed.success) return parsed.data;
  const issue = describeIssue(parsed.error);
  throw new Error(`The server's reply was not understood (${issue}). Try reloading the page.`);
}

export function addressOf(path: string, params: Params = {}): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(params)) {
    if (value !== undefined) search.set(name, String(value));
  }
  return search.size > 0 ? `/api${path}?${search.toString()}` : `/api${path}`;
}

export function get(path: string, params: Params, signal?: AbortSignal): Promise<unknown> {
  return request(addressOf(path, params), { signal });
}

export function send(method: 'POST' | 'PUT' | 'DELETE', path: string, body = {}): Promise<unknown> {
  const headers = { 'content-type': 'application/json' };
  return request(addressOf(path), { method, headers, body: JSON.stringify(body) });
}
