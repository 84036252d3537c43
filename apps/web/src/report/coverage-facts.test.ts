import type { PeriodCoverage } from '@burnwhy/contract';
import { coverageFacts } from './coverage-facts';

const WHOLE = { coveredDays: 10, people: 12, newPeople: 0, newPeopleUsd: 0, unpricedShare: 0 };

function lines(
  current: Partial<PeriodCoverage>,
  previous: Partial<PeriodCoverage>,
  comparable = true,
) {
  const coverage = {
    historyFrom: '2024-03-01',
    current: { from: '2024-03-11', to: '2024-03-20', ...WHOLE, ...current },
    previous: { from: '2024-03-01', to: '2024-03-10', ...WHOLE, ...previous },
  };
  return coverageFacts(coverage, comparable, '2024-03-20').map(
    ({ text, caution }) => (caution ? '! ' : '') + text,
  );
}

test('full coverage raises no caution', () => {
  expect(lines({}, {})).toEqual([
    '12 people reporting',
    'History from Mar 1',
    'All requests priced',
  ]);
});

test('a rollout, a short history and missing prices are each called out', () => {
  const current = { newPeople: 4, newPeopleUsd: 80, unpricedShare: 0.25 };
  expect(lines(current, { coveredDays: 3 })).toEqual([
    '! 12 people reporting, 4 new ($80.00)',
    '! History from Mar 1, so only 3 of the 10 days before',
    '! 25.0% of requests unpriced',
  ]);
});

test('a few unpriced requests never read as none, and no requests say nothing of prices', () => {
  expect(lines({ unpricedShare: 0.0001 }, {})).toContain('Under 0.1% of requests unpriced');
  expect(lines({ unpricedShare: null }, {})).toHaveLength(2);
});

test('without an earlier period nobody is called new, and all time needs none', () => {
  const [current, previous] = [{ people: 1, newPeople: 1 }, { coveredDays: 0 }];
  expect(lines(current, previous).slice(0, 2)).toEqual([
    '1 person reporting',
    '! History from Mar 1, so no earlier period to compare',
  ]);
  expect(lines(current, previous, false)[1]).toBe('History from Mar 1');
});
