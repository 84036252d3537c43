import {
  erasedSchema,
  ingestAckSchema,
  policySchema,
  shareSchema,
  type Erased,
  type Erasure,
  type IngestAck,
  type NewShare,
  type Policy,
  type Share,
  type Withdrawal,
} from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { z } from 'zod';
import { CommandError } from '../errors';
import { answerOf, type Answer } from '../network/answers';
import { send, Unreachable } from '../network/request';
import type { Connection } from '../state/connection';

export type { Answer, Failure } from '../network/answers';

const TIMEOUT_MS = 60_000;

/** Makes single attempts, and says what kind of answer each got. */
export class ServerClient {
  constructor(
    private readonly connection: Connection,
    private readonly stop?: AbortSignal,
  ) {}

  get url(): string {
    return this.connection.url;
  }

  /** With the last receipt, the reply also says whether the server still has all that it acknowledged. */
  fetchPolicy(
    timeoutMs = TIMEOUT_MS,
    receipt?: { book: string; number: number },
  ): Promise<Answer<Policy>> {
    const query = receipt ? `?book=${receipt.book}&number=${receipt.number}` : '';
    return this.call('GET', `policy${query}`, policySchema, undefined, timeoutMs);
  }

  /** Takes a batch that is compressed already. */
  ingest(body: Uint8Array<ArrayBuffer>): Promise<Answer<IngestAck>> {
    return this.call('POST', 'ingest', ingestAckSchema, body);
  }

  share(share: NewShare): Promise<Answer<Share>> {
    return this.call('PUT', 'shares', shareSchema, JSON.stringify(share));
  }

  withdraw(withdrawal: Withdrawal): Promise<Answer<null>> {
    return this.call('POST', 'shares/withdrawal', z.null(), JSON.stringify(withdrawal));
  }

  erase(erasure: Erasure): Promise<Answer<Erased>> {
    return this.call('POST', 'erasures', erasedSchema, JSON.stringify(erasure));
  }

  private async call<Value>(
    method: string,
    route: string,
    schema: z.ZodType<Value>,
    body?: Uint8Array<ArrayBuffer> | string,
    timeoutMs = TIMEOUT_MS,
  ): Promise<Answer<Value>> {
    const { url, token } = this.connection;
    const attempt = new AbortController();
    const abort = (): void => attempt.abort(new CommandError(() => t('no answer in time')));
    const timer = setTimeout(abort, timeoutMs);
    this.stop?.addEventListener('abort', abort);
    try {
      const headers = {
        authorization: `Bearer ${token}`,
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...(body instanceof Uint8Array && { 'content-encoding': 'gzip' }),
      };
      const request = { method, headers, body, signal: attempt.signal };
      return answerOf(url, await send(url, `/api/v1/${route}`, request), schema);
    } catch (error) {
      this.stop?.throwIfAborted();
      if (!(error instanceof Unreachable)) throw error;
      return { kind: 'transient', word: error.word };
    } finally {
      clearTimeout(timer);
      this.stop?.removeEventListener('abort', abort);
    }
  }
}
