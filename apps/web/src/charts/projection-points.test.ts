import { projectionPoints } from './projection-points';

const days = [
  { day: '2024-02-01', usd: 5, expectedUsd: 0 },
  { day: '2024-02-02', usd: 7, expectedUsd: 0 },
  { day: '2024-02-03', usd: 1, expectedUsd: 5 },
  { day: '2024-02-04', usd: 0, expectedUsd: 6 },
];

test('spend runs until today, and the projection from yesterday to the projected total', () => {
  const points = projectionPoints({ days, projectedUsd: 24 }, '2024-02-03');
  expect(points.map(({ spent }) => spent)).toEqual([5, 12, 13, null]);
  expect(points.map(({ projected }) => projected)).toEqual([null, 12, 18, 24]);
});

test('without a projection none is drawn', () => {
  const points = projectionPoints({ days, projectedUsd: null }, '2024-02-03');
  expect(points.map(({ projected }) => projected)).toEqual([null, null, null, null]);
});
