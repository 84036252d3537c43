import type { SharedRecord } from '@burnwhy/contract';
import fc from 'fast-check';
import type { SessionInput } from '../figures';

const PATHS = ['src/cart.ts', 'docs/guide.md', 'README.md'];

/** Gives a record, by a roll of the die, a field that only detectors read. */
function signalled(record: SharedRecord, roll: number): SharedRecord {
  const path = PATHS[roll % PATHS.length]!;
  switch (record.kind) {
    case 'prompt':
      return { ...record, mentions: [path] };
    case 'tool-call':
      if (roll < 3) return { ...record, files: [{ fingerprint: path, path, access: 'edit' }] };
      return { ...record, commands: [{ program: roll < 6 ? 'sleep' : 'make' }] };
    case 'tool-result':
      return roll < 2
        ? { ...record, rules: ['marked'] }
        : { ...record, chars: roll < 6 ? 0 : record.chars };
    case 'turn-end':
      return roll < 5 ? { ...record, kind: 'api-error', error: 'overloaded' } : record;
    default:
      return record;
  }
}

export const withSignals = (sessions: fc.Arbitrary<SessionInput>) =>
  fc
    .tuple(sessions, fc.array(fc.nat(9), { minLength: 30, maxLength: 30 }))
    .map(([input, rolls]) => ({
      ...input,
      records: input.records.map((record, index) =>
        signalled(record, rolls[index % rolls.length]!),
      ),
    }));
