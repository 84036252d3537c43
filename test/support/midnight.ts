import { setTimeout as sleep } from 'node:timers/promises';

const DAY_MS = 86_400_000;
const MARGIN_MS = 75_000;

/** Today in UTC, for tests that take a minute at most. It waits for tomorrow if that is too near. */
export async function lastingToday(): Promise<string> {
  const left = DAY_MS - (Date.now() % DAY_MS);
  if (left < MARGIN_MS) await sleep(left + 1000);
  return new Date().toISOString().slice(0, 10);
}
