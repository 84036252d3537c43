import { ensure } from '@burnwhy/contract';

/** A record this close to now was written as someone works. It leaves room for a wrong clock. */
const LIVE_MS = 15 * 60_000;

/** What one batch has added to a session. */
export interface Growth {
  sessionId: number;
  records: number;
  isLive: boolean;
}

export function growthOf(
  changes: readonly { sessionId: number; value: { at: number } }[],
  now: number,
): Growth[] {
  const bySession = new Map<number, Growth>();
  for (const { sessionId, value } of changes) {
    const growth = ensure(bySession, sessionId, () => ({ sessionId, records: 0, isLive: false }));
    growth.records++;
    growth.isLive ||= Math.abs(now - value.at) < LIVE_MS;
  }
  return [...bySession.values()];
}
