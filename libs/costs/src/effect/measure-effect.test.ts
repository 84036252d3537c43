import type { CauseSum } from '../facts/sums';
import { aCauseSum } from '../testing/charged';
import { effectPeriods, measureEffect } from './measure-effect';

const CACHE = { kind: 'cache-lifetime', name: null } as const;

function sample(fields: Partial<CauseSum>, sessions = 40) {
  return { sessions, causes: [aCauseSum({ outputUsd: 30, ...fields })], tools: [] };
}

describe('measureEffect', () => {
  const before = sample({ idleRebuildUsd: 20 });

  it('compares the addressed cause per request, and gives the sample', () => {
    const after = sample({ requests: 2000, idleRebuildUsd: 10, outputUsd: 90 }, 70);
    expect(measureEffect(CACHE, before, after)).toMatchObject({
      verdict: 'lower',
      after: { usdPerRequest: expect.closeTo(0.005, 9), totalUsdPerRequest: 0.05 },
      summary:
        'The cost of cache rebuilds after pauses fell 75%, from $0.020 to $0.0050 a request (1,000 requests in 40 sessions before, and 2,000 requests in 70 sessions after).',
    });
  });

  it('credits a change of model to a model fix only', () => {
    const after = sample({ unitPrice: 1.5e-6, idleRebuildUsd: 10, outputUsd: 15 });
    expect(measureEffect(CACHE, before, after).verdict).toBe('unchanged');
    expect(measureEffect({ kind: 'model', name: 'small' }, before, after).verdict).toBe('lower');
  });

  it('follows only the tool that was capped', () => {
    const withTools = (browser: number, shell: number) => ({
      ...sample({ toolsUsd: browser + shell }),
      tools: Object.entries({ browser, shell }).map(([tool, usd]) => ({
        ...aCauseSum(),
        tool,
        usd,
      })),
    });
    const verdictOn = (name: string) =>
      measureEffect({ kind: 'tool-output', name }, withTools(9, 1), withTools(2, 20)).verdict;
    expect(['browser', 'shell'].map(verdictOn)).toEqual(['lower', 'higher']);
  });

  it.each([
    ['sessions', sample({}, 9)],
    ['requests', sample({ requests: 199 })],
    ['anything', { sessions: 0, causes: [], tools: [] }],
  ])('draws no conclusion without enough of %s', (_, small) => {
    expect(measureEffect(CACHE, before, small).verdict).toBe('too-few');
    expect(measureEffect(CACHE, small, before).summary).toMatch(/^Too few to tell/);
  });

  it('leaves the day of the fix out of both periods', () => {
    expect(effectPeriods('2026-03-15')).toEqual({
      before: { from: '2026-03-01', to: '2026-03-14' },
      after: { from: '2026-03-16', to: '2026-03-29' },
    });
  });
});
