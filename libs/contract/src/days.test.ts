import { calendarOf, daysOf, periodBefore } from './days';

test('the period before is as long, and ends the day before', () => {
  expect(periodBefore({ from: '2024-03-01', to: '2024-03-02' })).toEqual({
    from: '2024-02-28',
    to: '2024-02-29',
  });
  expect(daysOf({ from: '2025-12-31', to: '2026-01-01' })).toEqual(['2025-12-31', '2026-01-01']);
});

test.each([
  ['Asia/Kathmandu', '2026-03-01T18:15:00Z', '2026-03-01', '2026-03-02'],
  ['Europe/Berlin', '2026-10-24T22:00:00Z', '2026-10-24', '2026-10-25'],
  ['Europe/Berlin', '2026-10-25T23:00:00Z', '2026-10-25', '2026-10-26'],
])('in %s a day begins at %s', (timeZone, midnight, before, after) => {
  const dayOf = calendarOf(timeZone);
  expect([dayOf(Date.parse(midnight) - 1), dayOf(Date.parse(midnight))]).toEqual([before, after]);
});
