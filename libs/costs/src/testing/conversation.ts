import type { RecordOf, RequestRecord, SharedRecord, Usage } from '@burnwhy/contract';
import { aRequest, aSession, START } from './records';

type Call = RecordOf<'tool-call'>;
type Result = RecordOf<'tool-result'>;

export interface PlannedCall extends Partial<Call> {
  /** Null when none ever comes. */
  result?: Partial<Result> | null;
}

const STARTUP_TOKENS = 10_000;
const OUTPUT_TOKENS = 100;

/** Writes one thread a record at a time, a second apart. Text runs at two characters a token. */
export class Conversation {
  readonly session = aSession();
  readonly records: SharedRecord[] = [];
  readonly billed: RequestRecord[] = [];
  private at = START;
  private cached = 0;
  private fresh = STARTUP_TOKENS;

  constructor(private readonly defaults: { thread?: string; model?: string } = {}) {}

  pause(minutes: number) {
    this.at += minutes * 60_000;
    return this;
  }

  prompt(chars = 200, origin: RecordOf<'prompt'>['origin'] = 'human') {
    this.fresh += chars / 2;
    return this.add({ ...this.next(), kind: 'prompt', origin, chars });
  }

  reply() {
    return this.add({ ...this.next(), kind: 'reply', chars: 40 });
  }

  /** Without `usage`, it reads the whole previous context from the cache and writes the rest. */
  request(usage: Partial<Usage> = {}, fields: Partial<RequestRecord> = {}) {
    const request = aRequest(
      { cacheRead: this.cached, cacheWrite: this.fresh, output: OUTPUT_TOKENS, ...usage },
      { ...this.next(), ...this.defaults, ...fields },
    );
    this.cached += this.fresh;
    this.fresh = OUTPUT_TOKENS;
    this.billed.push(request);
    return this.add(request);
  }

  call(call: string, fields: Partial<Call> = {}) {
    const usual = { tool: 'Bash', category: 'shell', chars: 20, fingerprint: call } as const;
    return this.add({ ...this.next(), kind: 'tool-call', call, ...usual, ...fields });
  }

  result(call: string, fields: Partial<Result> = {}) {
    const result = { ...this.next(), call, chars: 200, fingerprint: call, ...fields };
    this.fresh += (result.chars ?? 0) / 2;
    return this.add({ ...result, kind: 'tool-result' });
  }

  /** One request, which makes these calls. */
  respond(...calls: PlannedCall[]) {
    const request = this.request().billed.at(-1)!.key;
    for (const [index, { result, ...call }] of calls.entries()) {
      this.call(`${request}-${index}`, { request, ...call });
      if (result !== null) this.result(`${request}-${index}`, result);
    }
    return this;
  }

  /** A request for each call. */
  respondWithEach(...calls: PlannedCall[]) {
    for (const call of calls) this.respond(call);
    return this;
  }

  requests(count: number) {
    for (let made = 0; made < count; made++) this.request();
    return this;
  }

  compact(summaryTokens = 1000) {
    this.cached = STARTUP_TOKENS;
    this.fresh = summaryTokens;
    return this.add({ ...this.next(), kind: 'compaction' });
  }

  /** Makes everything so far a copy, which another session pays for. */
  fork() {
    this.billed.length = 0;
    return this;
  }

  private next() {
    const { thread } = this.defaults;
    const seq = this.records.length;
    return { key: `${thread ?? 'main'}-record-${seq}`, thread, at: (this.at += 1000), seq };
  }

  private add(record: SharedRecord) {
    this.records.push(record);
    return this;
  }
}
