import type { RequestRecord, Usage } from '@burnwhy/contract';
import { contextRates } from '../ledger/frame-costs';
import type { PriceBook } from '../prices/price-book';
import { inputCost, outputCost, type TokenRates } from '../prices/rates';
import type { Switches } from './saving-fact';
import { stepDownFrom } from './step-down';
import { RESTORED_TOKENS, SUMMARY_TOKENS } from './targets';
import { hitShares, type Zones } from './zones';

/** A billed request, with its own rates and those of the model one step down. */
export interface Priced {
  request: RequestRecord;
  rates: TokenRates;
  /** Null unless the request could move to such a model, and would cost less there. */
  cheaperRates: TokenRates | null;
  /** Its usage, had all its cache writes been for an hour. */
  longCached: Usage;
}

export function pricedOf(
  request: RequestRecord,
  prices: PriceBook,
  isLight: boolean,
): Priced | null {
  const price = prices.price(request);
  if (!price) return null;
  // Whoever turned on fast mode chose the model, and a new default would not move them.
  const movable = isLight && request.usage.speed !== 'fast';
  const model = movable && request.model ? stepDownFrom(request.model) : null;
  const other = model ? prices.price({ ...request, model }) : null;
  const cheaperRates = other && other.usd < price.usd ? other.rates : null;
  const longCached = Object.assign({}, request.usage, {
    cacheWrite1h: request.usage.cacheWrite ?? 0,
  });
  return { request, rates: price.rates, cheaperRates, longCached };
}

/** Whether an hour's cache is on the price list at all. */
export function offersLongCache({ cacheWrite, cacheWrite1h }: TokenRates): boolean {
  return cacheWrite1h > cacheWrite;
}

function termsOf(priced: Priced, { cache, model }: Switches): [Usage, TokenRates] {
  return [
    cache ? priced.longCached : priced.request.usage,
    (model ? priced.cheaperRates : null) ?? priced.rates,
  ];
}

/** What its tokens cost if all that the switches changed were their rates. */
export function repriced(priced: Priced, switches: Switches): number {
  const [usage, rates] = termsOf(priced, switches);
  return inputCost(usage, rates) + outputCost(usage, rates);
}

/** What a request's turn in the thread means for a what-if. */
export interface Circumstances {
  /** Its context as recorded. */
  zones: Zones;
  /** It missed the cache after a pause that an hour's cache outlasts. */
  rescued: boolean;
  /** With earlier compaction, one comes just before it. */
  compacts: boolean;
}

/** A request's price as a linear function of its context, which is what makes cuts additive. */
export interface Quote {
  perToken: Zones;
  output: number;
  /** Writing a summary and filling the context again. */
  compaction: number;
}

export function quoteOf(priced: Priced, circumstances: Circumstances, switches: Switches): Quote {
  const [usage, rates] = termsOf(priced, switches);
  const { cachedTokens, read, fresh } = contextRates(usage, rates);
  const hits = hitShares(circumstances.zones, cachedTokens);
  const rescued = switches.cache && circumstances.rescued;
  const compacts = switches.compaction && circumstances.compacts;
  const rate = (hit: number): number => hit * read + (1 - hit) * fresh;
  const reread = usage.cacheRead === null ? fresh : read;
  // The summary is written from what was kept, and startup is then read a second time.
  const perToken = {
    keptStartup: rate(rescued ? 1 : hits.keptStartup) + (compacts ? reread : 0),
    keptRest: rate(rescued ? 1 : hits.keptRest),
    addedStartup: rate(hits.addedStartup),
    addedRest: rate(hits.addedRest),
  };
  return {
    perToken,
    output: outputCost(usage, rates),
    compaction: compacts ? SUMMARY_TOKENS * rates.output + RESTORED_TOKENS * fresh : 0,
  };
}

export function costOfTokens({ perToken }: Quote, tokens: Zones): number {
  return (
    perToken.keptStartup * tokens.keptStartup +
    perToken.keptRest * tokens.keptRest +
    perToken.addedStartup * tokens.addedStartup +
    perToken.addedRest * tokens.addedRest
  );
}
