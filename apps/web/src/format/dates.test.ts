import { formatDay, formatDuration, formatMoment, formatPeriod } from './dates';

const today = '2024-03-10';

test('the year is named only when it is not this one', () => {
  const period = (from: string, to: string) =>
    formatPeriod({ from, to }, today).replace(/\s/g, ' ');
  expect(formatDay('2024-01-01', today)).toBe('Jan 1');
  expect(formatDay('2023-12-31', today)).toBe('Dec 31, 2023');
  expect(period('2024-02-10', today)).toBe('Feb 10 – Mar 10');
  expect(period('2023-12-12', today)).toBe('Dec 12, 2023 – Mar 10, 2024');
  expect(period(today, today)).toBe('Sun, Mar 10');
});

test.each([
  ['2024-03-09T15:30:00Z', 'Asia/Tokyo', 'Today, 00:30'],
  ['2024-03-09T15:30:00Z', 'UTC', 'Yesterday, 15:30'],
  ['2024-03-01T02:00:00Z', 'America/New_York', 'Feb 29, 21:00'],
  ['2023-06-01T12:00:00Z', 'UTC', 'Jun 1, 2023'],
])('%s in %s is %s', (instant, timeZone, text) => {
  expect(formatMoment(instant, { today, timeZone })).toBe(text);
});

test.each([
  ['2024-03-01T00:00:59Z', 'Under a minute'],
  ['2024-03-01T00:59:59Z', '59 min'],
  ['2024-03-01T02:05:00Z', '2 h 5 min'],
  ['2024-03-03T01:00:00Z', '2 d 1 h'],
])('midnight until %s is %s', (to, text) => {
  expect(formatDuration('2024-03-01T00:00:00Z', to)).toBe(text);
});
