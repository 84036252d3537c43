import { projectionPeriod, projectMonth } from './projection';

const WEDNESDAY = '2026-06-10';
const LONG_AGO = '2026-01-01';

/** $100 on each working day before today, and nothing at weekends. */
function officeHours(day: string, spentToday = 0) {
  if (day >= WEDNESDAY) return day === WEDNESDAY ? spentToday : 0;
  return new Date(day).getUTCDay() % 6 === 0 ? 0 : 100;
}

test('a month is projected by its weekdays, and not by its length', () => {
  expect(projectMonth((day) => officeHours(day), WEDNESDAY, LONG_AGO)).toMatchObject({
    month: { from: '2026-06-01', to: '2026-06-30' },
    basis: { from: '2026-05-13', to: '2026-06-09' },
    spentUsd: 700,
    projectedUsd: 2200,
    previousMonthUsd: 2100,
  });
});

test.each([
  [40, 2200],
  [250, 2350],
])('with %i dollars spent today, the month comes to %i', (spent, usd) => {
  const { projectedUsd } = projectMonth((day) => officeHours(day, spent), WEDNESDAY, LONG_AGO);
  expect(projectedUsd).toBe(usd);
});

test('days before history began do not dilute the average', () => {
  const usdOn = (day: string) => (day < '2026-06-01' ? 0 : officeHours(day));
  expect(projectMonth(usdOn, WEDNESDAY, '2026-06-01')).toMatchObject({
    basis: { from: '2026-06-03', to: '2026-06-09' },
    projectedUsd: 2200,
    previousMonthUsd: null,
  });
});

test.each([null, '2026-06-04', '2026-07-01'])('history from %s is too short', (historyFrom) => {
  expect(projectMonth(() => 1, WEDNESDAY, historyFrom)).toMatchObject({
    basis: null,
    projectedUsd: null,
  });
});

test.each([
  ['2028-02-29', '2028-01-01', '2028-02-29'],
  ['2027-01-31', '2026-12-01', '2027-01-31'],
  ['2027-03-01', '2027-02-01', '2027-03-31'],
])('on %s it looks at %s to %s', (today, from, to) => {
  expect(projectionPeriod(today)).toEqual({ from, to });
});
