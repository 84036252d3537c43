import type { RecordOf, RequestRecord, SharedRecord } from '@burnwhy/contract';
import { isConversation } from '../usage';
import { type Arrival, type Exchange, opensTurn, type Step } from './thread';

/** A response that has been seen to begin, and whose request record is still to come. */
interface OpenResponse {
  /** How many of the waiting arrivals came before it. */
  arrivalsBefore: number;
  inherited: boolean;
  exchanges: Map<string, Exchange>;
}

/**
 * Groups one thread's records, given in time order, into steps. Agents write a request's record
 * before, among or after its reply and calls, and may write a result before its call.
 */
export class StepBuilder {
  private readonly steps: Step[] = [];
  private readonly stepsByRequest = new Map<string, Step>();
  private readonly unanswered = new Map<string, Exchange>();
  private readonly earlyResults = new Map<string, RecordOf<'tool-result'>>();
  private waiting: Arrival[] = [];
  private open: OpenResponse | null = null;
  private turn = 0;

  /** `callIds` are those of all the thread's calls, to tell an early result from an orphan. */
  constructor(
    private readonly billed: ReadonlySet<RequestRecord>,
    private readonly callIds: ReadonlySet<string>,
  ) {}

  add(record: SharedRecord, inherited: boolean): void {
    switch (record.kind) {
      case 'request':
        if (isConversation(record.usage)) this.close(record, inherited);
        break;
      case 'tool-call':
        this.addCall(record, inherited);
        break;
      case 'tool-result':
        this.addResult(record);
        break;
      case 'reply':
        // A reply straight after a request record is that request's, or else changes nothing.
        if (this.waiting.length > 0) this.begin(inherited);
        break;
      case 'prompt':
      case 'compaction':
        if (this.open && opensTurn(record)) this.close(null, this.open.inherited);
        this.waiting.push(record);
        break;
      default:
      // The other kinds neither enter the context nor come from the model.
    }
  }

  finish(): Step[] {
    if (this.open) this.close(null, this.open.inherited);
    const onlyResults = this.waiting.every(({ kind }) => kind === 'tool-result');
    const inherited = onlyResults && (this.steps.at(-1)?.inherited ?? false);
    if (this.waiting.length > 0) this.close(null, inherited);
    return this.steps;
  }

  private begin(inherited: boolean): OpenResponse {
    return (this.open ??= { arrivalsBefore: this.waiting.length, inherited, exchanges: new Map() });
  }

  private addCall(call: RecordOf<'tool-call'>, inherited: boolean): void {
    const exchange: Exchange = { call, result: null };
    const step = call.request === undefined ? undefined : this.stepsByRequest.get(call.request);
    if (step) {
      step.exchanges.push(exchange);
      // That response is still being written, so a reply seen since was part of it.
      if (this.open?.exchanges.size === 0) this.open = null;
    } else {
      this.begin(inherited).exchanges.set(call.call, exchange);
    }
    this.unanswered.set(call.call, exchange);
    const early = this.earlyResults.get(call.call);
    this.earlyResults.delete(call.call);
    if (early) this.addResult(early);
  }

  private addResult(result: RecordOf<'tool-result'>): void {
    const exchange = this.unanswered.get(result.call);
    if (!exchange && this.callIds.has(result.call)) {
      this.earlyResults.set(result.call, result);
      return;
    }
    if (exchange) exchange.result = result;
    this.unanswered.delete(result.call);
    this.waiting.push(result);
  }

  private close(request: RequestRecord | null, inherited: boolean): void {
    const { waiting, open } = this;
    // A model is not called while a result is due, so those of earlier calls are always in time.
    const inTime = (arrival: Arrival, index: number): boolean =>
      !open ||
      index < open.arrivalsBefore ||
      (arrival.kind === 'tool-result' && !open.exchanges.has(arrival.call));
    const arrivals = waiting.filter(inTime);
    this.waiting = waiting.filter((arrival, index) => !inTime(arrival, index));
    this.open = null;

    if (arrivals.some(opensTurn)) this.turn++;
    const billed = request !== null && this.billed.has(request);
    const exchanges = [...(open?.exchanges.values() ?? [])];
    const step = { request, billed, inherited, turn: this.turn, arrivals, exchanges };
    this.steps.push(step);
    if (request) this.stepsByRequest.set(request.key, step);
  }
}
