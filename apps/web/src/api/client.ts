import { apiErrorSchema, describeIssue } from '@burnwhy/contract';
import { language, LANGUAGE_HEADER, t } from '@burnwhy/messages';
import type { z } from 'zod';
import { dropEarlyReplies, takeEarlyReply } from './early-replies';
import { isLocalViewer, viewerHeaders } from './local-viewer';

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

interface Call extends Omit<RequestInit, 'headers'> {
  headers?: Record<string, string>;
}

function unreachable(cause: unknown): never {
  const message = isLocalViewer()
    ? t('The viewer has stopped. Run "burnwhy open" or "burnwhy board" again.')
    : t('The server cannot be reached.');
  throw new Error(message, { cause });
}

/** A proxy's error page, or a reply without a body, is not JSON. */
function bodyOf(response: Response): Promise<unknown> {
  return response.json().catch(() => undefined);
}

async function request(address: string, call: Call): Promise<Response> {
  const headers = { ...call.headers, ...viewerHeaders(), [LANGUAGE_HEADER]: language() };
  if (call.method !== undefined) dropEarlyReplies();
  const early = takeEarlyReply(address);
  const response = await (early ?? fetch(address, { ...call, headers })).catch(unreachable);
  if (response.ok) return response;
  const message = apiErrorSchema.safeParse(await bodyOf(response)).data?.message;
  throw new ReplyError(
    response.status,
    message ?? t('The server answered {status}.', { status: response.status }),
  );
}

export function parseReply<Reply>(schema: z.ZodType<Reply>, body: unknown): Reply {
  const parsed = schema.safeParse(body);
  if (parsed.success) return parsed.data;
  const issue = describeIssue(parsed.error);
  throw new Error(
    t("The server's reply was not understood ({issue}). Try reloading the page.", { issue }),
  );
}

export function addressOf(path: string, params: Params = {}): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(params)) {
    if (value !== undefined) search.set(name, String(value));
  }
  return search.size > 0 ? `/api${path}?${search.toString()}` : `/api${path}`;
}

export function get(path: string, params: Params, signal?: AbortSignal): Promise<unknown> {
  return request(addressOf(path, params), { signal }).then(bodyOf);
}

/** A download. A plain link would lack the local viewer's secret. */
export async function getFile(path: string, params: Params): Promise<Blob> {
  const response = await request(addressOf(path, params), {});
  return response.blob();
}

export function send(method: 'POST' | 'PUT' | 'DELETE', path: string, body = {}): Promise<unknown> {
  const headers = { 'content-type': 'application/json' };
  return request(addressOf(path), { method, headers, body: JSON.stringify(body) }).then(bodyOf);
}
