import { addDays, type FlagKind, type FlagTrend } from '@burnwhy/contract';
import { daysPerBar, MAX_SERIES } from '../../charts/spend-bars';
import { sum } from '../../charts/sum';
import type { TrendPoint } from '../../charts/trend-point';
import type { View } from '../../view/params';

interface FlagBars {
  /** Null stands for all the other kinds together. */
  kinds: (FlagKind | null)[];
  points: TrendPoint[];
}

/** Null without requests, when there is no rate to speak of. */
export function per100Requests(flags: number, requests: number): number | null {
  return requests === 0 ? null : (100 * flags) / requests;
}

export function flagBars(
  { days, series, requests }: FlagTrend,
  measure: View['measure'],
): FlagBars {
  const drawn = series
    .map(({ kind, usd, count }) => ({ kind, byDay: measure === 'cost' ? usd : count }))
    .filter(({ byDay }) => sum(byDay) > 0);
  const groups = [
    ...drawn.slice(0, MAX_SERIES).map((one) => ({ kind: one.kind, members: [one] })),
    { kind: null, members: drawn.slice(MAX_SERIES) },
  ].filter(({ members }) => members.length > 0);

  const step = daysPerBar(days.length);
  const points = days.flatMap((from, start) => {
    if (start % step !== 0) return [];
    const end = Math.min(start + step, days.length);
    const values = groups.map(({ members }) => {
      const amount = sum(members.flatMap(({ byDay }) => byDay.slice(start, end)));
      return measure === 'rate' ? per100Requests(amount, sum(requests.slice(start, end))) : amount;
    });
    return { from, to: addDays(from, end - start - 1), values };
  });
  return { kinds: groups.map(({ kind }) => kind), points };
}
