import { setTimeout as sleep } from 'node:timers/promises';

/** Only bounds a hang. No test depends on how fast the machine is. */
const PATIENCE_MS = 110_000;

/** Asks until the answer is truthy, and returns it. An error from `ask` ends the wait. */
export async function eventually<T>(
  what: string,
  ask: () => T | Promise<T>,
  patienceMs = PATIENCE_MS,
): Promise<NonNullable<T>> {
  const deadline = Date.now() + patienceMs;
  while (Date.now() < deadline) {
    const answer = await ask();
    if (answer) return answer;
    await sleep(100);
  }
  throw new Error(`Gave up waiting for ${what}.`);
}
