export const WINDOW_MINUTES = 300;
const WINDOW_MS = WINDOW_MINUTES * 60_000;

export interface Span {
  from: number;
  to: number;
}

/**
 * The five-hour window that is open now. One opens with the first request after the last has
 * closed. The reset that the agent reported goes first, since work elsewhere may have opened it.
 */
export function openWindow(
  times: readonly number[],
  now: number,
  reportedReset = -Infinity,
): Span | null {
  let to = reportedReset;
  for (const at of times.toSorted((left, right) => left - right)) {
    // A request from the future is a wrong clock's, and opens its window now.
    if (Math.min(at, now) >= to) to = Math.min(at, now) + WINDOW_MS;
  }
  return to > now ? { from: to - WINDOW_MS, to } : null;
}
