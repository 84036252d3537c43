import { setTimeout } from 'node:timers/promises';

export interface Repetition {
  /** Cuts short the pause that is under way, or else the next one. */
  wake(): void;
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
  let alarm = new AbortController();

  async function loop(): Promise<void> {
    while (!signal.aborted) {
      alarm = new AbortController();
      await task(signal).catch((error: unknown) => {
        if (!signal.aborted) onError(error);
      });
      // Only the alarm can reject this.
      await setTimeout(pauseMs, undefined, { signal: alarm.signal }).catch(() => undefined);
    }
  }

  const ended = loop();
  return {
    wake: () => alarm.abort(),
    stop: () => {
      controller.abort();
      alarm.abort();
      return ended;
    },
  };
}
