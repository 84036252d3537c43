import { addDays, daysOf, flagKindSchema, type FlagTrend } from '@burnwhy/contract';
import { flagBars } from './flag-bars';

const FROM = '2026-03-01';
const days = (count: number) => daysOf({ from: FROM, to: addDays(FROM, count - 1) });
const values = (...args: Parameters<typeof flagBars>) =>
  flagBars(...args).points.map((point) => point.values);

const TREND: FlagTrend = {
  days: days(2),
  series: [
    { kind: 'loop', count: [2, 0], usd: [1.5, 0] },
    { kind: 'custom', count: [1, 0], usd: [0, 0] },
  ],
  requests: [50, 0],
};

test('a kind without a cost is left out of the cost, and still counted', () => {
  expect(flagBars(TREND, 'cost').kinds).toEqual(['loop']);
  expect(values(TREND, 'cost')).toEqual([[1.5], [0]]);
  expect(values(TREND, 'count')[0]).toEqual([2, 1]);
});

test('a day without requests has no rate, rather than a rate of zero', () => {
  expect(values(TREND, 'rate')).toEqual([
    [4, 2],
    [null, null],
  ]);
});

test('the kinds past the sixth are added together', () => {
  const series = flagKindSchema.options.map((kind) => ({ kind, count: [1], usd: [2] }));
  const { kinds, points } = flagBars({ days: days(1), series, requests: [1] }, 'cost');
  expect(kinds.indexOf(null)).toBe(6);
  expect(points[0]!.values).toEqual([2, 2, 2, 2, 2, 2, 2 * (series.length - 6)]);
});

test("a long period is drawn in weeks, and a week's rate weighs its days by their requests", () => {
  const long = days(101);
  const count = long.map(() => 1);
  const requests = long.map((_, day) => (day % 7 === 0 ? 640 : 10));
  const trend: FlagTrend = { days: long, series: [{ kind: 'loop', count, usd: count }], requests };
  const { points } = flagBars(trend, 'rate');
  expect(points[0]).toEqual({ from: FROM, to: '2026-03-07', values: [1] });
  expect(points.at(-1)).toMatchObject({ from: long[98], to: long[100] });
});
