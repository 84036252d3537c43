import { setTimeout as sleep } from 'node:timers/promises';
import { CommandError } from '../errors';
import type { Answer, Failure } from './server-client';

const FIRST_DELAY_MS = 500;
const LONGEST_DELAY_MS = 60_000;
const LONGEST_RETRY_AFTER_MS = 3_600_000;

/** Shipping cannot go on for now. Nothing is lost: the transcripts keep what was not sent. */
export class ShippingHeld extends CommandError {
  constructor(readonly failure: Failure) {
    super(failure.word);
  }
}

export function required<Value>(answer: Answer<Value>): Value {
  if (answer.kind !== 'ok') throw new ShippingHeld(answer);
  return answer.value;
}

export interface Patience {
  /** How long one request may keep failing before shipping is held. */
  forMs: number;
  onRetry: (failure: Failure) => void;
  stop?: AbortSignal;
}

/** Doubles up to a cap. Half of it is left to chance, so that laptops do not return in step. */
export function backoffMs(failures: number, chance: number, retryAfterMs = 0): number {
  const ceiling = Math.min(FIRST_DELAY_MS * 2 ** failures, LONGEST_DELAY_MS);
  return Math.max((ceiling * (1 + chance)) / 2, Math.min(retryAfterMs, LONGEST_RETRY_AFTER_MS));
}

/** Repeats an attempt for as long as it fails in a way that time may heal. */
export async function persist<Value>(
  attempt: () => Promise<Answer<Value>>,
  { forMs, onRetry, stop }: Patience,
): Promise<Answer<Value>> {
  const deadline = Date.now() + forMs;
  for (let failures = 0; ; failures++) {
    const answer = await attempt();
    if (answer.kind !== 'transient') return answer;
    const remaining = deadline - Date.now();
    if (remaining <= (answer.retryAfterMs ?? 0)) return answer;
    onRetry(answer);
    const delay = backoffMs(failures, Math.random(), answer.retryAfterMs);
    await sleep(Math.min(delay, remaining), undefined, { signal: stop });
  }
}
