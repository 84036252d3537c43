import { setTimeout } from 'node:timers/promises';

const PATIENCE_MS = 3000;

/**
 * Waits for a step of shutting down, but not for long and whatever its outcome. A back end that
 * has stopped answering must not hold the server up, and no job is irreplaceable.
 */
export async function briefly(step: Promise<unknown>): Promise<void> {
  await Promise.race([
    step.catch(() => undefined),
    setTimeout(PATIENCE_MS, undefined, { ref: false }),
  ]);
}
