import fc from 'fast-check';
import { countIds, percentilesOf } from './number-list';

test('ids are counted once, in short lists and in long ones', () => {
  const ids = fc.array(fc.oneof(fc.nat(50), fc.nat(2_000_000)), { maxLength: 600, size: 'max' });
  const property = fc.property(fc.array(ids, { maxLength: 3 }), (lists) => {
    expect(countIds(...lists.map((list) => list.join() || null))).toBe(new Set(lists.flat()).size);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test('percentiles are interpolated over all the lists', () => {
  expect([0, 0.5, 0.9, 1].map(percentilesOf(['400,0', null, '5000000000,100'])!)).toEqual([
    0, 250, 3_500_000_120, 5_000_000_000,
  ]);
  expect(percentilesOf([null])).toBeNull();
});
