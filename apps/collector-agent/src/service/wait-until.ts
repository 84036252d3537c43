import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 200;

/** Whether the condition came to hold in time. */
export async function waitUntil(
  holds: () => boolean | Promise<boolean>,
  forMs: number,
): Promise<boolean> {
  const deadline = Date.now() + forMs;
  while (!(await holds())) {
    if (Date.now() > deadline) return false;
    await sleep(POLL_MS);
  }
  return true;
}
