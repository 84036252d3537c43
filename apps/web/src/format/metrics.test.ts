import { cacheHitRate, changeInPoints, changeOf } from './metrics';

test.each([
  [5, 0, 'new', 'new'],
  [150, 100, 'up', '50%'],
  [97.5, 100, 'down', '2.5%'],
  [100.01, 100, 'flat', 'no change'],
  [0, 100, 'down', '100%'],
  [0.1, 100, 'down', '99%'],
  [2500, 100, 'up', '25×'],
])('%p after %p is %s, %s', (current, previous, direction, label) => {
  expect(changeOf(current, previous)).toEqual({ direction, label });
});

test('nothing is said of an unknown figure, or of nothing after nothing', () => {
  expect([changeOf(null, 1), changeOf(1, null), changeOf(0, 0)]).toEqual([null, null, null]);
  expect(changeInPoints(0.5, null)).toBeNull();
});

test('a rate changes in points', () => {
  expect(changeInPoints(0.9, 0.925)).toEqual({ direction: 'down', label: '2.5 pts' });
});

test('cache writes count against the hit rate', () => {
  expect(cacheHitRate({ input: 10, cacheRead: 60, cacheWrite: 30 })).toBe(0.6);
  expect(cacheHitRate({ input: 20, cacheRead: 60, cacheWrite: null })).toBe(0.75);
  expect(cacheHitRate({ input: 20, cacheRead: null, cacheWrite: null })).toBeNull();
  expect(cacheHitRate({ input: 0, cacheRead: 0, cacheWrite: 0 })).toBeNull();
});
