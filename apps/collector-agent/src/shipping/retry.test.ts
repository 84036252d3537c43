import { backoffMs } from './retry';

test('the wait doubles, varies by half, and stops growing at a minute', () => {
  expect([0, 1, 2].map((failures) => backoffMs(failures, 1))).toEqual([500, 1000, 2000]);
  expect([backoffMs(2000, 0), backoffMs(2000, 1)]).toEqual([30_000, 60_000]);
});

test("a server's Retry-After lengthens the wait, up to an hour", () => {
  expect(backoffMs(0, 1, 90_000)).toBe(90_000);
  expect(backoffMs(0, 1, 1e12)).toBe(3_600_000);
  expect(backoffMs(10, 1, 1000)).toBe(60_000);
});
