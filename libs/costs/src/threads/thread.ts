import type { RecordOf, RequestRecord } from '@burnwhy/contract';

/** A tool call, with its result if one ever came. */
export interface Exchange {
  call: RecordOf<'tool-call'>;
  result: RecordOf<'tool-result'> | null;
}

/** What can change a context between two requests, apart from the model's own output. */
export type Arrival = RecordOf<'prompt' | 'tool-result' | 'compaction'>;

/** One response of the model: what it was newly shown, and what it did. */
export interface Step {
  /** Null where none was recorded: an aborted response, or the end of a thread still running. */
  request: RequestRecord | null;
  /** This thread pays for the request. */
  billed: boolean;
  /** Part of the history that the thread copied. It is shown, but never flagged. */
  inherited: boolean;
  /** Rises with each prompt from a person or a parent agent. */
  turn: number;
  /** What entered the context since the step before, in order. */
  arrivals: Arrival[];
  exchanges: Exchange[];
}

/** The main conversation of a session, or one subagent's. */
export interface Thread {
  /** The subagent's id; null for the main thread. */
  id: string | null;
  steps: Step[];
  /** Billed here, but no step of the conversation: advisors, fees, usage wider than a request. */
  sideRequests: RequestRecord[];
}

export function opensTurn(arrival: Arrival): boolean {
  return arrival.kind === 'prompt' && (arrival.origin === 'human' || arrival.origin === 'agent');
}
