import { Conversation } from '@burnwhy/costs/testing';
import { asked, flagsOf } from '../testing/analyse';

describe('oversized-prompt', () => {
  it("is a person's prompt of over 32,000 characters", () => {
    expect(flagsOf(asked().request().prompt(32_002).request())).toMatchObject([
      {
        kind: 'oversized-prompt',
        severity: 'warning',
        turns: { first: 2, last: 2 },
        evidence: { chars: 32_002 },
      },
    ]);
  });

  it('costs more with each request that carries it, until a compaction', () => {
    const pasted = () => new Conversation().prompt(40_000).request();
    const [once, twice, compacted] = [
      pasted(),
      pasted().request(),
      pasted().compact().request(),
    ].map((conversation) => flagsOf(conversation)[0]!.usd!);
    // An estimated 10,000 tokens, at $12 a million.
    expect(once).toBeCloseTo(0.12, 9);
    expect(twice).toBeCloseTo(0.13, 2);
    expect(compacted).toBe(once);
  });

  it('is found where the agent records no requests', () => {
    expect(flagsOf(new Conversation().prompt(40_000))).toMatchObject([{ usd: null }]);
  });

  it.each<[string, Conversation]>([
    ['a prompt at the limit', new Conversation().prompt(32_000).request()],
    ["the harness's own text", asked().prompt(40_000, 'injected').request()],
    ['inherited history', new Conversation().prompt(40_000).request().fork().prompt().request()],
  ])('is not %s', (_, conversation) => {
    expect(flagsOf(conversation)).toEqual([]);
  });
});
