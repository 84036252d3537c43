import type { Usage } from '@burnwhy/contract';
import { freshInputCost, type TokenRates } from '../prices/rates';
import { contextTokens, inputTokens } from '../usage';
import type { Frame } from './context-trace';

/** The price of a request's input, laid over its context. */
export interface FrameCosts {
  /** What each token kept from the previous context pays. */
  keptRate: number;
  /** Kept tokens that missed the cache, and what they paid on top of `keptRate`. */
  missed: { tokens: number; usd: number };
  /** What each added segment pays. */
  added: number[];
}

/** The cache covers the bottom `cachedTokens` of the context; the rest is fresh. */
export function contextRates(
  usage: Usage,
  rates: TokenRates,
): { cachedTokens: number; read: number; fresh: number } {
  const input = inputTokens(usage);
  const cacheRead = usage.cacheRead ?? 0;
  // More than once when one request sampled the model several times.
  const timesBilled = input / contextTokens(usage);
  const read = rates.cacheRead * timesBilled;
  const fresh =
    input > cacheRead ? (freshInputCost(usage, rates) / (input - cacheRead)) * timesBilled : read;
  return { cachedTokens: cacheRead / timesBilled || 0, read, fresh };
}

export function frameCosts({ request, keptTokens, added }: Frame, rates: TokenRates): FrameCosts {
  const { cachedTokens, read, fresh } = contextRates(request.usage, rates);
  // A miss needs a cache to miss: one that the agent reports, and that is cheaper than input.
  const caches = request.usage.cacheRead !== null && read !== fresh;
  const missedTokens = caches ? Math.max(0, keptTokens - cachedTokens) : 0;
  let cachedLeft = Math.max(0, cachedTokens - keptTokens);
  return {
    keptRate: caches ? read : fresh,
    missed: { tokens: missedTokens, usd: missedTokens * (fresh - read) },
    added: added.map((segment) => {
      const cached = Math.min(segment.tokens, cachedLeft);
      cachedLeft -= cached;
      return cached * read + (segment.tokens - cached) * fresh;
    }),
  };
}
