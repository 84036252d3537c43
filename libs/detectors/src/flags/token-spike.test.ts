import type { Conversation } from '@burnwhy/costs/testing';
import { asked, flagsOfKind, kindsOf } from '../testing/analyse';
import { read, snapshot } from '../testing/calls';

const spikesOf = flagsOfKind('token-spike');
const growing = (before: number, after: number) =>
  asked()
    .request({ cacheWrite: before })
    .request({ cacheRead: before, cacheWrite: after - before });

describe('token-spike', () => {
  it('is a leap in the context, and costs carrying the growth', () => {
    const conversation = asked().respond(read('a.ts', 50_000), read('b.ts', 70_000)).requests(3);
    expect(spikesOf(conversation)).toMatchObject([
      {
        subject: 'b.ts',
        turns: { first: 2, last: 2 },
        // 60,100 tokens written at $12 a million and read twice at $1 are $0.84; this is an estimate.
        usd: expect.closeTo(0.75, 1),
        evidence: { before: 10_100, after: 70_200 },
      },
    ]);
  });

  it('is just over both limits', () => {
    expect(spikesOf(growing(83_000, 133_001))).toHaveLength(1);
  });

  it('leaves a leap to the result or prompt that caused it, unless that kind is off', () => {
    const dump = asked().respond(snapshot(120_000)).requests(5);
    expect(kindsOf(dump)).toEqual(['context-bloat']);
    expect(kindsOf(dump, { disable: ['context-bloat'] })).toEqual(['token-spike']);
    expect(kindsOf(asked().request().prompt(120_000).request())).toEqual(['oversized-prompt']);
  });

  it('is raised beside a flagged result that explains little of it', () => {
    const conversation = asked().respond(snapshot(20_000), read('a.ts', 120_000)).requests(20);
    expect(kindsOf(conversation)).toEqual(['context-bloat', 'token-spike']);
  });

  it.each<[string, Conversation]>([
    ['growth of 50,000 tokens', growing(10_000, 60_000)],
    ['growth of 60%', growing(100_000, 160_000)],
    ['a large first request', asked().request({ input: 200_000 })],
    ['a context rebuilt by compaction', asked().request().compact(90_000).request()],
    ['an estimate', asked().request().request({ input: 200_000, estimated: true })],
    ['inherited history', growing(10_000, 90_000).fork()],
  ])('is not %s', (_, conversation) => {
    expect(spikesOf(conversation)).toEqual([]);
  });
});
