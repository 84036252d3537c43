import { type Flag, flagKindSchema } from '@burnwhy/contract';
import { describeFlag } from './describe-flag';

type Row = [Flag['kind'], Flag['subject'], Flag['evidence'], string];

const ROWS: Row[] = [
  [
    'loop',
    'git status',
    { repeats: 3, calls: 1, converging: 0 },
    'The agent made the same call (git status) 3 times. The results show no progress: it looks stuck.',
  ],
  [
    'loop',
    'a.ts',
    { repeats: 6, calls: 2, converging: 1 },
    'same 2 calls (a.ts) 6 times. The results still change: it may be converging.',
  ],
  [
    'polling',
    'wait',
    { polls: 9, requests: 8 },
    '(wait) 9 times, seconds apart, and spent 8 requests',
  ],
  [
    'error-streak',
    'Edit',
    { failures: 4, requests: 3 },
    '4 calls (Edit) failed in a row, over 3 requests.',
  ],
  [
    'thrashing-command',
    'make',
    { failures: 3, requests: 7 },
    '(make) failed 3 times in 7 requests.',
  ],
  [
    'file-churn',
    null,
    { edits: 7, retries: 3 },
    'One file was edited 7 times, 3 of them after a failure.',
  ],
  [
    'context-bloat',
    'rg',
    { chars: 40_000, requests: 1 },
    '40,000 characters to the context, and 1 request carried it.',
  ],
  [
    'token-spike',
    null,
    { before: 9000, after: 70_000 },
    'from 9,000 to 70,000 tokens in one request.',
  ],
  [
    'cache-thrash',
    'idle',
    { misses: 2, tokens: 90_000 },
    '2 requests missed the cache after a pause',
  ],
  ['oversized-prompt', null, { chars: 33_000 }, '33,000 characters'],
  [
    'instruction-bloat',
    'AGENTS.md',
    { chars: 30_000 },
    '30,000 characters into every request; the largest is AGENTS.md.',
  ],
  ['intent-drift', 'b.ts', { edits: 3, files: 2 }, 'The last 3 edits went to 2 files'],
  ['low-signal', null, { tokens: 60_000 }, 'about 60,000 tokens'],
  ['refusal', null, { refusals: 1 }, 'declined to answer 1 request.'],
  ['stalled-call', 'Bash', { calls: 1 }, '1 call (Bash) never returned'],
  [
    'api-error',
    'rate-limit',
    { errors: 3, retried: 2 },
    '3 requests failed because of a rate limit; the agent retried 2.',
  ],
  ['custom', 'quota', { matches: 2 }, 'The rule "quota" matched 2 times.'],
];

describe('describeFlag', () => {
  it.each(ROWS)('gives the figures of %s', (kind, subject, evidence, words) => {
    expect(describeFlag({ kind, subject, evidence }).summary).toContain(words);
  });

  it.each(flagKindSchema.options)('words a stored %s that has lost its figures', (kind) => {
    for (const subject of [null, 'constructor']) {
      const { title, summary, advice } = describeFlag({ kind, subject, evidence: {} });
      expect(`${title}: ${summary} ${advice}`).toMatch(/^[A-Z].+: .+\. [A-Z].+\.$/);
      expect(summary).not.toMatch(/undefined|null|NaN/);
    }
  });

  it('fits the advice to the cause', () => {
    const advice = (subject: string) =>
      describeFlag({ kind: 'cache-thrash', subject, evidence: {} }).advice;
    expect(new Set(['idle', 'model-switch', 'unknown'].map(advice)).size).toBe(3);
  });
});
