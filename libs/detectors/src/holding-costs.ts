import { type Charge, sumOf } from '@burnwhy/contract';
import { totalUsd } from './lists';
import type { Stage, Timeline } from './timeline';

/** For text that no provider has counted. Prose runs near this; code and logs are denser. */
export const CHARS_PER_TOKEN = 4;

function contextCost(charges: Charge[]): number {
  const held = charges.filter(({ kind }) => kind !== 'output' && kind !== 'cache-rebuild');
  return sumOf(held, ({ usd }) => usd);
}

/** What a token of the stage's context cost, on average. */
export function usdPerToken({ request, context }: Stage, { ledger }: Timeline): number | null {
  const entry = request && ledger.entries.get(request);
  return entry && context ? contextCost(entry.charges) / context.size : null;
}

/** What a token costs from each stage until the next compaction. */
function holdingRates(timeline: Timeline): Map<Stage, number | null> {
  const rates = new Map<Stage, number | null>();
  let later: number | null = null;
  for (const stage of timeline.stages.toReversed()) {
    later = totalUsd([usdPerToken(stage, timeline), later]);
    rates.set(stage, later);
    if (stage.arrivals.some(({ kind }) => kind === 'compaction')) later = null;
  }
  return rates;
}

/**
 * Prices tokens from the stage that takes them in until the next compaction. The ledger follows
 * only tool results one by one; this estimate is for everything else.
 */
export function holdingCosts(timeline: Timeline): (tokens: number, from: Stage) => number | null {
  let rates: Map<Stage, number | null> | undefined;
  return (tokens, from) => {
    rates ??= holdingRates(timeline);
    const rate = rates.get(from) ?? null;
    return rate === null ? null : rate * tokens;
  };
}
