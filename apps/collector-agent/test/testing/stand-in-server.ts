import {
  LIST_PRICES_ONLY,
  type IngestBatch,
  type Policy,
  teamSharingSchema,
} from '@burnwhy/contract';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';

export type Reply =
  { status: number; body?: unknown; headers?: Record<string, string> } | 'hang-up';

export function recordsIn(...batches: IngestBatch[]) {
  return batches
    .flatMap(({ sources }) => sources)
    .flatMap(({ sessions }) => sessions)
    .flatMap(({ records }) => records);
}

/** Speaks the wire format, and misbehaves on request as no real server will. */
export class StandInServer {
  policy: Policy = {
    destination: 'first-database',
    email: 'picker@example.com',
    timeZone: 'UTC',
    prices: LIST_PRICES_ONLY,
    rules: {},
    sharing: teamSharingSchema.parse({}),
  };
  /** Decides the reply to a batch. Without a decision the batch is acknowledged. */
  replyTo: (batch: IngestBatch) => Reply | undefined = () => undefined;
  /** What anyone may fetch, by path. */
  readonly downloads = new Map<string, Buffer | string>();
  readonly acknowledged: IngestBatch[] = [];
  attempts = 0;
  /** Every request's address, headers and inflated body. */
  wire = '';

  private readonly http = createServer((request, response) => void this.serve(request, response));

  static async start() {
    const server = new StandInServer();
    await once(server.http.listen(0, '127.0.0.1'), 'listening');
    return server;
  }

  get url() {
    return `http://127.0.0.1:${(this.http.address() as AddressInfo).port}`;
  }

  get records() {
    return recordsIn(...this.acknowledged);
  }

  get texts() {
    return this.acknowledged
      .flatMap(({ sources }) => sources)
      .flatMap(({ sessions }) => sessions)
      .flatMap(({ texts = [] }) => texts);
  }

  replyWith(...replies: Reply[]) {
    this.replyTo = () => replies.shift();
  }

  stop() {
    this.http.closeAllConnections();
    this.http.close();
  }

  private async serve(request: IncomingMessage, response: ServerResponse) {
    const download = this.downloads.get(request.url ?? '');
    if (download) {
      response.end(download);
      return;
    }
    const body = request.method === 'POST' ? gunzipSync(await buffer(request)).toString() : '';
    this.wire += [request.url, ...request.rawHeaders, body].join('\n');
    const reply = this.decide(request, body);
    if (reply === 'hang-up') {
      request.socket.destroy();
      return;
    }
    response.writeHead(reply.status, reply.headers);
    response.end(typeof reply.body === 'string' ? reply.body : JSON.stringify(reply.body));
  }

  private decide({ url, headers }: IncomingMessage, body: string): Reply {
    if (headers.authorization !== 'Bearer good-token') {
      return { status: 401, body: { statusCode: 401, message: 'Unknown token' } };
    }
    if (url === '/api/v1/policy') return { status: 200, body: this.policy };
    if (url !== '/api/v1/ingest') return { status: 404 };

    this.attempts++;
    const batch = JSON.parse(body) as IngestBatch;
    const reply = this.replyTo(batch);
    if (reply) return reply;
    this.acknowledged.push(batch);
    return { status: 200, body: { accepted: recordsIn(batch).length, rejected: [] } };
  }
}
