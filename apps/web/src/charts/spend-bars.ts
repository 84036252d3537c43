import { addDays, type DailySpend, type Day, OTHER, type Period } from '@burnwhy/contract';
import { sum } from './sum';

/** How many models or repositories are told apart, in a chart and in the list beside it. */
export const MAX_SERIES = 6;
const MAX_BARS = 100;

export interface SpendBar extends Period {
  /** One for each series. */
  usd: number[];
  total: number;
  earlier: Period & { usd: number };
  /** It holds today. */
  unfinished: boolean;
}

export interface SpendBars {
  /** Null stands for all the others together. */
  series: (string | null)[];
  bars: SpendBar[];
}

function sumByDay(days: readonly Day[], series: DailySpend['series']): number[] {
  return days.map((_, day) => sum(series.map(({ usd }) => usd[day] ?? 0)));
}

function topSeries({ days, series }: DailySpend): { name: string | null; usd: number[] }[] {
  const priced = series.filter(({ usd }) => usd.some((value) => value > 0));
  const named = priced.filter(({ name }) => name !== OTHER).slice(0, MAX_SERIES);
  const rest = priced.filter((one) => !named.includes(one));
  return rest.length === 0 ? named : [...named, { name: null, usd: sumByDay(days, rest) }];
}

/** One, until the bars would be too thin; then whole weeks. */
export function daysPerBar(days: number): number {
  return days <= MAX_BARS ? 1 : 7 * Math.ceil(days / 7 / MAX_BARS);
}

export function spendBars(spend: DailySpend, today: Day): SpendBars {
  const { days } = spend;
  const series = topSeries(spend);
  const step = daysPerBar(days.length);
  // Whole weeks back, so that a weekend is compared with a weekend.
  const lookBack = days.length < 7 ? days.length : days.length - (days.length % 7);
  const earlier = [...spend.previous, ...sumByDay(days, spend.series)].slice(
    days.length - lookBack,
  );

  const bars: SpendBar[] = [];
  for (const [start, from] of days.entries()) {
    if (start % step !== 0) continue;
    const end = Math.min(start + step, days.length);
    const to = addDays(from, end - start - 1);
    const usd = series.map((one) => sum(one.usd.slice(start, end)));
    bars.push({
      from,
      to,
      usd,
      total: sum(usd),
      earlier: {
        from: addDays(from, -lookBack),
        to: addDays(to, -lookBack),
        usd: sum(earlier.slice(start, end)),
      },
      unfinished: from <= today && today <= to,
    });
  }
  return { series: series.map(({ name }) => name), bars };
}
