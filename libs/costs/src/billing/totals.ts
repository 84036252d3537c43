import type { Totals } from '@burnwhy/contract';

type Measure = 'input' | 'output' | 'cacheRead' | 'cacheWrite' | 'usd';

function sumMeasure(parts: Totals[], measure: Measure): number | null {
  let sum = 0;
  let measured = false;
  let missing = false;
  for (const part of parts) {
    const value = part[measure];
    sum += value ?? 0;
    missing ||= value === null;
    // The zero of a part without requests measures nothing, so it must not hide an unknown.
    measured ||= value !== null && (value > 0 || part.requests > 0);
  }
  return missing && !measured ? null : sum;
}

/** A figure is null only where every part with usage leaves it null. No usage gives zeros. */
export function sumTotals(parts: Iterable<Totals>): Totals {
  const all = [...parts];
  return {
    input: sumMeasure(all, 'input'),
    output: sumMeasure(all, 'output'),
    cacheRead: sumMeasure(all, 'cacheRead'),
    cacheWrite: sumMeasure(all, 'cacheWrite'),
    requests: all.reduce((sum, { requests }) => sum + requests, 0),
    usd: sumMeasure(all, 'usd'),
    unpricedRequests: all.reduce((sum, { unpricedRequests }) => sum + unpricedRequests, 0),
  };
}
