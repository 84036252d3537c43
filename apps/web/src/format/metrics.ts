import type { Totals } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { formatCount, formatUsd } from './numbers';

export interface Change {
  direction: 'up' | 'down' | 'flat' | 'new';
  label: string;
}

const FLAT: Change = { direction: 'flat', label: t('no change') };

/** Relative change. Null when either side is unknown, or there is nothing on both. */
export function changeOf(current: number | null, previous: number | null): Change | null {
  if (current === null || previous === null) return null;
  if (previous === 0) return current === 0 ? null : { direction: 'new', label: t('new') };
  const direction = current > previous ? 'up' : 'down';
  const ratio = current / previous;
  if (ratio >= 10) return { direction, label: `${formatCount(ratio)}×` };

  const percent = Math.abs(ratio - 1) * 100;
  if (percent < 0.05) return FLAT;
  // Only a fall to nothing is a fall of 100%.
  const shown = ratio > 0 && ratio < 1 ? Math.min(percent, 99) : percent;
  return { direction, label: `${shown.toFixed(shown < 9.95 ? 1 : 0)}%` };
}

/** The change of a rate, in percentage points. */
export function changeInPoints(current: number | null, previous: number | null): Change | null {
  if (current === null || previous === null) return null;
  const points = Math.abs(current - previous) * 100;
  if (points < 0.05) return FLAT;
  const label = t('{points} pts', { points: points.toFixed(1) });
  return { direction: current > previous ? 'up' : 'down', label };
}

/** The previous period's figure, to stand beside a change. */
export function versus(previous: string): string {
  return t('vs {previous}', { previous });
}

export function versusUsd(previous: number | null): string {
  return previous === null ? t('vs unpriced') : versus(formatUsd(previous));
}

/** The share of all context tokens that was read from the cache. A write counts as a miss. */
export function cacheHitRate({
  input,
  cacheRead,
  cacheWrite,
}: Pick<Totals, 'input' | 'cacheRead' | 'cacheWrite'>): number | null {
  if (cacheRead === null || input === null) return null;
  const context = input + cacheRead + (cacheWrite ?? 0);
  return context === 0 ? null : cacheRead / context;
}
