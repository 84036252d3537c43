import { storyOf } from './wording';

test.each([
  [
    'loop',
    'npm test',
    { repeats: 4, calls: 1 },
    'The agent made the same call (npm test) 4 times and got the same result each time.',
  ],
  [
    'loop',
    null,
    { repeats: 3, calls: 2 },
    'The agent made the same 2 calls 3 times and got the same result each time.',
  ],
  [
    'error-streak',
    'cargo',
    { failures: 5, requests: 4 },
    '5 calls (cargo) failed in a row, over 4 requests.',
  ],
  [
    'context-bloat',
    'a.log',
    { chars: 81_234, requests: 1 },
    'One result from a.log added 81.2K characters to the context, and 1 later request carried it.',
  ],
  [
    'context-bloat',
    null,
    { chars: 60_000, requests: 0 },
    'One result added 60K characters to the context.',
  ],
  ['error-streak', null, {}, 'Failure after failure.'],
] as const)('%s about %s with %j', (kind, subject, evidence, story) => {
  expect(storyOf({ kind, subject, evidence })).toBe(story);
});
