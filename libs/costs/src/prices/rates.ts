import type { ModelPrice as TeamPrice, Usage } from '@burnwhy/contract';
import type { ModelPrice as ListPrice } from '@pydantic/genai-prices';

/** US dollars per token. */
export interface TokenRates {
  input: number;
  output: number;
  cacheRead: number;
  /** For a write that is kept five minutes, or for the provider's only lifetime. */
  cacheWrite: number;
  cacheWrite1h: number;
}

export interface Tariff {
  rates: TokenRates;
  /** US dollars per search; null when the model has no price for one. */
  webSearch: number | null;
}

const MILLION = 1e6;

export function ratesFrom(rateOf: (bucket: keyof TokenRates) => number): TokenRates {
  return {
    input: rateOf('input'),
    output: rateOf('output'),
    cacheRead: rateOf('cacheRead'),
    cacheWrite: rateOf('cacheWrite'),
    cacheWrite1h: rateOf('cacheWrite1h'),
  };
}

export function scaleRates(rates: TokenRates, factor: number): TokenRates {
  return ratesFrom((bucket) => rates[bucket] * factor);
}

/** Turns prices per million into rates. A bucket without a price costs what its parent does. */
export function ratesPerToken(price: Omit<TeamPrice, 'model' | 'from'>): TokenRates {
  const { input, output, cacheRead = input, cacheWrite = input, cacheWrite1h = cacheWrite } = price;
  const perMillion = { input, output, cacheRead, cacheWrite, cacheWrite1h };
  return ratesFrom((bucket) => perMillion[bucket] / MILLION);
}

/** A long-context tier reprices the whole request, not only the tokens above its start. */
function atContext(price: ListPrice[string], context: number): number | undefined {
  if (typeof price !== 'object') return price;
  const reached = price.tiers.filter(({ start }) => context > start);
  return reached.sort((left, right) => right.start - left.start)[0]?.price ?? price.base;
}

/** Null for a listing without token prices: the catalogue does not tell free from unknown. */
export function tariffOf(price: ListPrice, context: number): Tariff | null {
  const input = atContext(price.input_mtok, context);
  const output = atContext(price.output_mtok, context);
  if (input === undefined || output === undefined) return null;
  const perThousandSearches = atContext(price.web_searches_kcount, context);
  return {
    rates: ratesPerToken({
      input,
      output,
      cacheRead: atContext(price.cache_read_mtok, context),
      cacheWrite: atContext(price.cache_write_mtok, context),
      cacheWrite1h: atContext(price.cache_write_1h_mtok, context),
    }),
    webSearch: perThousandSearches === undefined ? null : perThousandSearches / 1000,
  };
}

/** The cost of the input that was not read from the cache. */
export function freshInputCost(usage: Usage, rates: TokenRates): number {
  const written = usage.cacheWrite ?? 0;
  const writtenForAnHour = Math.min(usage.cacheWrite1h ?? 0, written);
  return (
    (usage.input ?? 0) * rates.input +
    (written - writtenForAnHour) * rates.cacheWrite +
    writtenForAnHour * rates.cacheWrite1h
  );
}

export function inputCost(usage: Usage, rates: TokenRates): number {
  return freshInputCost(usage, rates) + (usage.cacheRead ?? 0) * rates.cacheRead;
}

export function outputCost(usage: Usage, rates: TokenRates): number {
  return (usage.output ?? 0) * rates.output;
}
