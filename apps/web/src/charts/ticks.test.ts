import { ticksUpTo } from './ticks';

test.each([
  [0, [0, 1]],
  [0.35, [0, 0.1, 0.2, 0.3, 0.4]],
  [100, [0, 20, 40, 60, 80, 100]],
  [121, [0, 25, 50, 75, 100, 125]],
  [2600, [0, 1000, 2000, 3000]],
])('the axis for %p is %j', (max, ticks) => {
  expect(ticksUpTo(max)).toEqual(ticks);
});
