import { addDays, daysOf } from '@burnwhy/contract';
import fc from 'fast-check';
import { MAX_SERIES, spendBars } from './spend-bars';

const START = '2024-03-01';

/** Series `n` spends `amounts[n]` every day. The period before spent 100, 101, 102... */
function spend(length: number, amounts: number[]) {
  const days = daysOf({ from: START, to: addDays(START, length - 1) });
  return {
    days,
    series: amounts.map((usd, index) => ({ name: `s${index}`, usd: days.map(() => usd) })),
    previous: days.map((_, index) => 100 + index),
  };
}

test('the cheapest series are drawn as one', () => {
  expect(spendBars(spend(1, [6, 5, 4, 3, 2, 1]), START).series).not.toContain(null);
  const { series, bars } = spendBars(spend(1, [8, 7, 6, 5, 4, 3, 2, 1]), START);
  expect(series).toEqual(['s0', 's1', 's2', 's3', 's4', 's5', null]);
  expect(bars[0]?.usd).toEqual([8, 7, 6, 5, 4, 3, 3]);
});

test('a series without priced usage is left out', () => {
  expect(spendBars(spend(2, [1, 0]), START).series).toEqual(['s0']);
});

test('a day is compared with the same weekday', () => {
  const { bars } = spendBars(spend(30, [1]), START);
  expect(bars[0]?.earlier).toEqual({ from: '2024-02-02', to: '2024-02-02', usd: 102 });
  expect(bars[29]?.earlier).toEqual({ from: '2024-03-02', to: '2024-03-02', usd: 1 });
});

test('a period shorter than a week is compared with the days just before', () => {
  const { bars } = spendBars(spend(2, [1]), START);
  expect(bars[0]?.earlier).toEqual({ from: '2024-02-28', to: '2024-02-28', usd: 100 });
});

test('only the bar that holds today is unfinished', () => {
  const unfinished = (length: number, today: string) =>
    spendBars(spend(length, [1]), today).bars.filter((bar) => bar.unfinished);
  expect(unfinished(3, '2024-03-03')).toMatchObject([{ from: '2024-03-03' }]);
  expect(unfinished(200, '2024-03-10')).toMatchObject([{ from: '2024-03-08', to: '2024-03-14' }]);
  expect(unfinished(3, '2024-03-04')).toEqual([]);
});

test('however long the period, few bars hold every dollar', () => {
  const amounts = fc.array(fc.nat(50), { maxLength: 10 });
  const property = fc.property(fc.integer({ min: 1, max: 2000 }), amounts, (length, usd) => {
    const { bars, series } = spendBars(spend(length, usd), START);
    expect(bars.length).toBeLessThanOrEqual(100);
    expect(series.length).toBeLessThanOrEqual(MAX_SERIES + 1);
    expect(bars.at(-1)?.to).toBe(addDays(START, length - 1));
    expect(bars.reduce((sum, bar) => sum + bar.total, 0)).toBe(
      length * usd.reduce((sum, one) => sum + one, 0),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});
