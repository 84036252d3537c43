import { type IngestBatch, ingestAckSchema, type Receipt, WIRE_FORMAT } from '@burnwhy/contract';
import { randomUUID } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { keyOf, recordsOfStep } from './steps';

/** One person's laptop, with one session. It makes the requests that `burnwhy run` makes. */
export class Device {
  /** When each step of its session was written. */
  readonly steps: number[] = [];
  private sent = 0;
  private receipt: Receipt = { book: randomUUID(), number: 0 };

  constructor(
    readonly number: number,
    private readonly serverUrl: string,
    private readonly token: string,
  ) {}

  get sessionKey(): string {
    return keyOf('session', this.number);
  }

  /** Sends the steps that are not yet acknowledged. Throws unless all are accepted. */
  async ship(): Promise<void> {
    if (this.sent === this.steps.length) return;
    await this.call(`policy?book=${this.receipt.book}&number=${this.receipt.number}`);
    const upTo = this.steps.length;
    const body = new Uint8Array(gzipSync(JSON.stringify(this.unsent())));
    const ack = ingestAckSchema.parse(await this.call('ingest', body));
    if (ack.rejected.length > 0 || !ack.receipt) throw new Error(JSON.stringify(ack));
    [this.sent, this.receipt] = [upTo, ack.receipt];
  }

  private unsent(): IngestBatch {
    const [key, agent] = [this.sessionKey, 'claude-code'];
    const repo = `example.com/acme/service-${this.number % 200}`;
    const session = { key, agent, nativeId: key, startedAt: this.steps[0] ?? 0, repo };
    const records = this.steps
      .slice(this.sent)
      .flatMap((at, index) => recordsOfStep(this.number, this.sent + index, at));
    const entries = this.steps.length;
    const tally = { entries, bookkeeping: [], unknown: [], malformed: 0, oversized: 0 };
    const source = { key, agent, format: 'transcript', adapterVersion: 1, complete: true, tally };
    return {
      format: WIRE_FORMAT,
      shipperVersion: '1.0.0',
      receipt: this.receipt,
      sources: [{ ...source, retractions: [], sessions: [{ session, records }] }],
    };
  }

  private async call(route: string, body?: Uint8Array<ArrayBuffer>): Promise<unknown> {
    const reply = await fetch(`${this.serverUrl}/api/v1/${route}`, {
      method: body ? 'POST' : 'GET',
      headers: {
        authorization: `Bearer ${this.token}`,
        ...(body && { 'content-type': 'application/json', 'content-encoding': 'gzip' }),
      },
      body,
    });
    if (!reply.ok) throw new Error(`${route} answered ${reply.status}: ${await reply.text()}`);
    return reply.json();
  }
}
