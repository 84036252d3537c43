import { Conversation } from '@burnwhy/costs/testing';
import { asked, flagsOf, PLAIN } from '../testing/analyse';

const reading = (cacheRead: number, size = 100_000) => ({
  cacheRead,
  cacheWrite: size - cacheRead,
});
const [miss, hit] = [reading(0), reading(100_000)];
const warm = (model?: string) => new Conversation(model ? { model } : {}).prompt().request(miss);

describe('cache-thrash', () => {
  it("is one flag for a thread's misses after pauses, and costs the surcharge", () => {
    const conversation = warm()
      .pause(6)
      .request(miss)
      .request(hit)
      .pause(6)
      .request(reading(10_000));
    expect(flagsOf(conversation)).toMatchObject([
      {
        kind: 'cache-thrash',
        severity: 'critical',
        subject: 'idle',
        turns: { first: 2, last: 4 },
        // Written at $12 a million, where reading costs $1.
        usd: expect.closeTo(0.19 * 11, 9),
        evidence: { misses: 2, tokens: 190_000 },
      },
    ]);
  });

  it('tells reasons apart, and holds a lone miss at info', () => {
    expect(flagsOf(warm().request(miss).request(miss, { model: 'other' }))).toMatchObject([
      { subject: 'unknown', severity: 'info' },
      { subject: 'model-switch', severity: 'info' },
    ]);
  });

  it('is found for a model without a price, if it has a cache', () => {
    const uncached = warm('mystery').request(miss).request(miss);
    expect(flagsOf(uncached)).toEqual([]);
    expect(flagsOf(uncached.request(hit))).toMatchObject([{ kind: 'cache-thrash', usd: null }]);
  });

  it('is two complete misses running under the plain preset', () => {
    expect(flagsOf(warm().request(miss).request(miss), PLAIN)).toHaveLength(1);
    expect(flagsOf(warm().request(miss).request(reading(1)).request(miss), PLAIN)).toEqual([]);
  });

  it.each<[string, Conversation]>([
    ['the first request', warm().request(hit)],
    ['half of the context', warm().request(reading(50_000))],
    ['a small context', asked().request(reading(0, 20_000)).request(reading(0, 20_000))],
    ['the request after a compaction', warm().compact().request(miss)],
    [
      'an agent that reports no cache',
      warm().request({ input: 100_000, cacheRead: null, cacheWrite: null }),
    ],
    ['inherited history', warm().request(miss).fork().request(hit)],
  ])('is not %s', (_, conversation) => {
    expect(flagsOf(conversation)).toEqual([]);
  });
});
