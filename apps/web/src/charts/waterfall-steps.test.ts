import { waterfallOf } from './waterfall-steps';

test('each step starts where the last one ended, and the net spans them all', () => {
  expect(waterfallOf([30, -40, 20])).toEqual({
    steps: [
      { from: 0.25, to: 1 },
      { from: 1, to: 0 },
      { from: 0, to: 0.5 },
    ],
    net: { from: 0.25, to: 0.5 },
  });
});

test('a fall starts at the right edge', () => {
  expect(waterfallOf([-3, -1]).net).toEqual({ from: 1, to: 0 });
});

test('no change has no width', () => {
  expect(waterfallOf([])).toEqual({ steps: [], net: { from: 0, to: 0 } });
});
