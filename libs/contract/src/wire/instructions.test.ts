import { instructionsOf } from './instructions';
import type { RecordOf } from './shared-record';

const START = Date.UTC(2026, 2, 10);

function snapshot(minutesAfterStart: number, alwaysOnChars = 100): RecordOf<'instructions'> {
  return {
    kind: 'instructions',
    key: `snapshot-${minutesAfterStart}-${alwaysOnChars}`,
    at: START,
    seq: 0,
    modifiedAt: START + minutesAfterStart * 60_000,
    files: [],
    alwaysOnChars,
    repoAlwaysOnChars: 0,
  };
}

it('has nothing to say of a session without a snapshot', () => {
  const reply = { kind: 'reply', key: 'a-reply', at: START, seq: 0, chars: 1 } as const;
  expect(instructionsOf([reply], START)).toBeNull();
});

it.each([
  ['the latest from before the start', [snapshot(-90), snapshot(-30), snapshot(1)], 1, false],
  ['else the earliest, as an assumption', [snapshot(60), snapshot(5)], 1, true],
  ['the one from before a deletion', [snapshot(-30, 900), snapshot(-30, 200)], 0, false],
])('chooses %s, in any order', (_, records, index, assumed) => {
  const expected = { record: records[index], assumed };
  expect(instructionsOf(records, START)).toEqual(expected);
  expect(instructionsOf(records.toReversed(), START)).toEqual(expected);
});
