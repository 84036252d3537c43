import {
  apiErrorSchema,
  describeIssue,
  sentences,
  WIRE_FORMAT,
  WIRE_FORMATS_HEADER,
} from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { z } from 'zod';
import type { Wording } from '../errors';
import { jsonOf, type Reply } from './request';

export interface Failure {
  /**
   * `transient`: try again soon. `refused`: the token or the address is wrong.
   * `incompatible`: this shipper and the server disagree. `too-large`: send less at once.
   */
  kind: 'transient' | 'refused' | 'incompatible' | 'too-large';
  word: Wording;
  retryAfterMs?: number;
}

export type Answer<Value> = { kind: 'ok'; value: Value } | Failure;

function withUpdateAdvice(...said: string[]): string {
  return sentences(
    ...said,
    t('Run "burnwhy update" to install the shipper that the server offers.'),
  );
}

export function refusalBy(url: string, status: number, body: unknown): string {
  const reason = apiErrorSchema.safeParse(body).data?.message.replace(/\.$/, '');
  return reason
    ? t('{url} answered {status}: {reason}.', { url, status, reason })
    : t('{url} answered {status}.', { url, status });
}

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
  const fault = (): string =>
    json === undefined ? t('it is not JSON') : describeIssue(parsed.error);
  if (json === undefined || formatsOf(reply).length === 0) {
    return {
      kind: 'transient',
      word: () => t("The reply from {url} is not Burnwhy's ({fault}).", { url, fault: fault() }),
    };
  }
  const word = (): string =>
    withUpdateAdvice(
      t('This shipper does not understand the reply from {url} ({fault}).', {
        url,
        fault: fault(),
      }),
    );
  return { kind: 'incompatible', word };
}

/** Null for a success, whatever its body. */
export function failureOf(url: string, reply: Reply): Failure | null {
  const { status, headers } = reply;
  if (status < 300) return mismatchOf(url, formatsOf(reply));

  const said = (): string => refusalBy(url, status, jsonOf(reply));
  if (status === 413) return { kind: 'too-large', word: said };
  if (status === 404)
    return { kind: 'refused', word: () => sentences(said(), t("Is that the server's address?")) };
  if (status === 401 || status === 403) {
    return {
      kind: 'refused',
      word: () => sentences(said(), t('Connect with a valid token of the ship scope.')),
    };
  }
  if (status < 400) {
    const word = (): string =>
      t('{url} redirects to {target}, which is not followed.', {
        url,
        target: headers.location ?? t('another address'),
      });
    return { kind: 'transient', word };
  }
  if (status === 408 || status === 429 || status >= 500) {
    return { kind: 'transient', word: said, retryAfterMs: delayOf(headers['retry-after']) };
  }
  return {
    kind: 'incompatible',
    word: () => withUpdateAdvice(said(), t('The versions may not match.')),
  };
}

/** The wire formats that the server reads, where its reply names them. */
function formatsOf({ headers }: Reply): number[] {
  return String(headers[WIRE_FORMATS_HEADER]).match(/\d+/g)?.map(Number) ?? [];
}

function mismatchOf(url: string, formats: readonly number[]): Failure | null {
  if (formats.length === 0 || formats.includes(WIRE_FORMAT)) return null;
  const word = (): string =>
    WIRE_FORMAT > Math.max(...formats)
      ? t(
          'This shipper is too new for {url}. Ask an admin to upgrade the server, or run "burnwhy update" to go back to the shipper that it offers.',
          { url },
        )
      : withUpdateAdvice(t('This shipper is too old for {url}.', { url }));
  return { kind: 'incompatible', word };
}

/** `Retry-After` is a number of seconds or a date. */
function delayOf(retryAfter: string | undefined): number | undefined {
  if (retryAfter === undefined) return undefined;
  const delay = /^\d+$/.test(retryAfter)
    ? Number(retryAfter) * 1000
    : Date.parse(retryAfter) - Date.now();
  return delay > 0 ? delay : undefined;
}
