import { setTimeout } from 'node:timers/promises';

export interface Repetition {
  /** Aborts the task's signal, and waits for it to end. */
  stop(): Promise<void>;
}

/** Runs a task now and then again after each pause, so that two runs never overlap. */
export function repeat(
  pauseMs: number,
  task: (signal: AbortSignal) => Promise<void>,
  onError: (error: unknown) => void,
): Repetition {
  const controller = new AbortController();
  const { signal } = controller;

  async function loop(): Promise<void> {
    while (!signal.aborted) {
      await task(signal).catch((error: unknown) => {
        if (!signal.aborted) onError(error);
      });
      // Only the signal can reject this.
      await setTimeout(pauseMs, undefined, { signal }).catch(() => undefined);
    }
  }

  const ended = loop();
  return {
    stop: () => {
      controller.abort();
      return ended;
    },
  };
}
