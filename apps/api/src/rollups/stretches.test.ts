import { addDays, daysOf } from '@burnwhy/contract';
import fc from 'fast-check';
import { piecesOf, stretchOf } from './stretches';

const dayOf = (number: number) => addDays('2026-01-01', number);

test('pieces cover a period once, in whole stretches that hold no stale day', () => {
  const cases = [fc.nat(40), fc.nat(100), fc.uniqueArray(fc.nat(100), { maxLength: 4 })] as const;
  const property = fc.property(...cases, (start, more, offsets) => {
    const period = { from: dayOf(start), to: dayOf(start + more) };
    const stale = offsets.filter((offset) => offset <= more).map((offset) => dayOf(start + offset));
    const pieces = piecesOf(period, [1, 4, 32], stale.sort());

    expect(pieces.flatMap(daysOf)).toEqual(daysOf(period));
    expect(pieces.filter(({ length }) => length === null).flatMap(daysOf)).toEqual(stale);
    for (const { from, to, length } of pieces) {
      if (!length) continue;
      expect([stretchOf(from, length).from, stretchOf(to, length).to]).toEqual([from, to]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
