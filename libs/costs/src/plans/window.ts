import type { PlanAccount } from '@burnwhy/contract';

const WINDOW_MINUTES = 300;
const WINDOW_MS = WINDOW_MINUTES * 60_000;

export interface Span {
  from: number;
  to: number;
}

/**
 * The five-hour window that is open now. One opens with the first request after the last has
 * closed. The agent's own word goes first, since work elsewhere may have opened it.
 */
export function openWindow(
  times: readonly number[],
  now: number,
  account?: PlanAccount,
): Span | null {
  const told = account?.limits.find(({ minutes }) => minutes === WINDOW_MINUTES);
  let to = -Infinity;
  for (const at of times.toSorted((left, right) => left - right)) {
    // A request from the future is a wrong clock's, and opens its window now.
    if (Math.min(at, now) >= to) to = Math.min(at, now) + WINDOW_MS;
  }
  if (told) to = Date.parse(told.resetsAt);
  return to > now ? { from: to - WINDOW_MS, to } : null;
}
