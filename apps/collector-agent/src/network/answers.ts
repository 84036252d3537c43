import { apiErrorSchema, describeIssue, WIRE_FORMAT, WIRE_FORMATS_HEADER } from '@burnwhy/contract';
import type { z } from 'zod';
import { jsonOf, type Reply } from './request';

export interface Failure {
  /**
   * `transient`: try again soon. `refused`: the token or the address is wrong.
   * `incompatible`: this shipper and the server disagree. `too-large`: send less at once.
   */
  kind: 'transient' | 'refused' | 'incompatible' | 'too-large';
  message: string;
  retryAfterMs?: number;
}

export type Answer<Value> = { kind: 'ok'; value: Value } | Failure;

const UPDATE = 'Run "burnwhy update" to install the shipper that the server offers.';

export function answerOf<Value>(
  url: string,
  reply: Reply,
  schema: z.ZodType<Value>,
): Answer<Value> {
  const failure = failureOf(url, reply);
  if (failure) return failure;
  const json = reply.status === 204 ? null : jsonOf(reply);
  const parsed = schema.safeParse(json);
  if (parsed.success) return { kind: 'ok', value: parsed.data };

  // A captive portal answers 200 to everything.
  const fault = json === undefined ? 'it is not JSON' : describeIssue(parsed.error);
  if (json === undefined || formatsOf(reply).length === 0) {
    return { kind: 'transient', message: `The reply from ${url} is not Burnwhy's (${fault}).` };
  }
  const message = `This shipper does not understand the reply from ${url} (${fault}). ${UPDATE}`;
  return { kind: 'incompatible', message };
}

/** Null for a success, whatever its body. */
export function failureOf(url: string, reply: Reply): Failure | null {
  const { status, headers } = reply;
  if (status < 300) return mismatchOf(url, formatsOf(reply));

  const reason = apiErrorSchema.safeParse(jsonOf(reply)).data?.message.replace(/\.$/, '');
  const said = `${url} answered ${status}${reason ? `: ${reason}` : ''}.`;
  if (status === 413) return { kind: 'too-large', message: said };
  if (status === 404) return { kind: 'refused', message: `${said} Is that the server's address?` };
  if (status === 401 || status === 403) {
    return { kind: 'refused', message: `${said} Connect with a valid token of the ship scope.` };
  }
  if (status < 400) {
    const target = headers.location ?? 'another address';
    return { kind: 'transient', message: `${url} redirects to ${target}, which is not followed.` };
  }
  if (status === 408 || status === 429 || status >= 500) {
    return { kind: 'transient', message: said, retryAfterMs: delayOf(headers['retry-after']) };
  }
  return { kind: 'incompatible', message: `${said} The versions may not match. ${UPDATE}` };
}

/** The wire formats that the server reads, where its reply names them. */
function formatsOf({ headers }: Reply): number[] {
  return String(headers[WIRE_FORMATS_HEADER]).match(/\d+/g)?.map(Number) ?? [];
}

function mismatchOf(url: string, formats: readonly number[]): Failure | null {
  if (formats.length === 0 || formats.includes(WIRE_FORMAT)) return null;
  const message =
    WIRE_FORMAT > Math.max(...formats)
      ? `This shipper is too new for ${url}. Ask an admin to upgrade the server, or run "burnwhy update" to go back to the shipper that it offers.`
      : `This shipper is too old for ${url}. ${UPDATE}`;
  return { kind: 'incompatible', message };
}

/** `Retry-After` is a number of seconds or a date. */
function delayOf(retryAfter: string | undefined): number | undefined {
  if (retryAfter === undefined) return undefined;
  const delay = /^\d+$/.test(retryAfter)
    ? Number(retryAfter) * 1000
    : Date.parse(retryAfter) - Date.now();
  return delay > 0 ? delay : undefined;
}
