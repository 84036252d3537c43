import { Conversation, START } from '@burnwhy/costs/testing';
import { analyseThreads, asked, flagsOf, noting } from '../testing/analyse';

const loading = (chars: number, thread?: string) =>
  new Conversation({ thread }).prompt(chars, 'instructions').prompt().requests(2);

const onDisk = (conversation: Conversation, chars: number, modifiedAt = START - 1) =>
  noting(conversation, {
    kind: 'instructions',
    modifiedAt,
    files: [{ fingerprint: 'f', path: 'CLAUDE.md', scope: 'repo', load: 'always', chars }],
    alwaysOnChars: chars,
    repoAlwaysOnChars: chars,
  });

describe('instruction-bloat', () => {
  it('is over 24,000 characters of instructions, and costs carrying them throughout', () => {
    expect(flagsOf(loading(40_000))).toMatchObject([
      {
        kind: 'instruction-bloat',
        severity: 'warning',
        from: '2026-11-16T09:00:01.000Z',
        turns: { first: 1, last: 2 },
        // An estimated 10,000 tokens, written at $12 a million and read at $1.
        usd: expect.closeTo(0.13, 2),
        evidence: { chars: 40_000, requests: 2 },
      },
    ]);
  });

  it('goes by the files where the transcript does not show them', () => {
    expect(flagsOf(onDisk(asked().request(), 24_001))).toMatchObject([
      { kind: 'instruction-bloat', severity: 'warning', subject: 'CLAUDE.md' },
    ]);
  });

  it('is held at info when the files are newer than the session', () => {
    expect(flagsOf(onDisk(asked().request(), 40_000, START + 1))).toMatchObject([
      { severity: 'info' },
    ]);
  });

  it('is raised once in a session', () => {
    const helper = loading(40_000, 'helper');
    expect(analyseThreads(loading(40_000), helper).flags).toMatchObject([{ thread: null }]);
    expect(analyseThreads(helper).flags).toMatchObject([{ thread: 'helper' }]);
  });

  it.each<[string, Conversation]>([
    ['instructions at the limit', loading(24_000)],
    ['files at the limit', onDisk(asked().request(), 24_000)],
    ['files that have grown since it loaded them', onDisk(loading(2000), 40_000, START + 1)],
    ['newer files that it was too small to hold', onDisk(asked().request(), 100_000, START + 1)],
    ['a file loaded along the way', asked().request().prompt(40_000, 'instructions').request()],
    ['a copy that did no work', onDisk(asked().request(), 40_000).fork()],
  ])('is not %s', (_, conversation) => {
    expect(flagsOf(conversation)).toEqual([]);
  });
});
