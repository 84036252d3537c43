import { ensure } from '@burnwhy/contract';

const CLOCK = { month: 'short', day: 'numeric', hour: '2-digit', minute: '2-digit' } as const;

/** Making a format costs far more than using one. */
const clocks = new Map<string, Intl.DateTimeFormat>();

export function formatClock(at: number, timeZone: string): string {
  const create = (): Intl.DateTimeFormat =>
    new Intl.DateTimeFormat('en-US', { ...CLOCK, hourCycle: 'h23', timeZone });
  return ensure(clocks, timeZone, create).format(at);
}

export function formatElapsed(ms: number): string {
  const seconds = Math.round(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  if (ms < 1000) return `${Math.round(ms)} ms`;
  if (seconds < 60) return `${(ms / 1000).toFixed(1)} s`;
  if (minutes < 60) return `${minutes} min ${seconds % 60} s`;
  return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
