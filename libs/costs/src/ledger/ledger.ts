import type { RequestRecord } from '@burnwhy/contract';
import type { PriceBook, RequestPrice } from '../prices/price-book';
import { inputCost, outputCost } from '../prices/rates';
import type { Thread } from '../threads/thread';
import { type CarryingCosts, carryingCosts } from './carrying-costs';
import { cause, CauseTally, type Charge } from './causes';
import { type ContextTrace, traceContext } from './context-trace';
import { type FrameCosts, frameCosts } from './frame-costs';
import { type RebuildReason, rebuildReasons } from './rebuild-reasons';

export interface LedgerEntry {
  usd: number;
  /** They add up to `usd`. */
  charges: Charge[];
  /** Tokens of the previous context that missed the cache, and the surcharge for them. */
  rebuild: { tokens: number; usd: number; reason: RebuildReason } | null;
}

/** Where one thread's money went. */
export interface Ledger {
  /** One for each billed request that has a price. */
  entries: Map<RequestRecord, LedgerEntry>;
  carrying: CarryingCosts;
}

const WEB_SEARCH = cause('tool', 'web search');

/** Completes an entry from `charges`, which so far cover the request's input. */
function entryOf(
  { usage }: RequestRecord,
  price: RequestPrice,
  charges: CauseTally,
  rebuild: LedgerEntry['rebuild'],
): LedgerEntry {
  if (rebuild) charges.add(cause('cache-rebuild', rebuild.reason), rebuild.usd);
  charges.add(cause('output'), outputCost(usage, price.rates));
  charges.add(WEB_SEARCH, price.fees);
  return { usd: price.usd, charges: charges.asCharges(), rebuild };
}

function unframedEntry(request: RequestRecord, price: RequestPrice): LedgerEntry {
  const charges = new CauseTally();
  const kind = request.usage.purpose === 'compaction' ? 'summary' : 'unrecorded';
  charges.add(cause(kind), inputCost(request.usage, price.rates));
  return entryOf(request, price, charges, null);
}

function contextCharges(keptTokens: CauseTally, { keptRate, added }: FrameCosts): CauseTally {
  const charges = keptTokens.scaled(() => keptRate);
  for (const { segment, usd } of added) charges.add(segment.cause, usd);
  return charges;
}

/** The second half of the ledger: splits each request's price over its context. */
export function chargeTrace({ frames, unframed }: ContextTrace, prices: PriceBook): Ledger {
  const entries: Ledger['entries'] = new Map();
  const reasons = rebuildReasons(frames.map(({ request }) => request));
  let tokens = new CauseTally();

  const charged = frames.map((frame, index) => {
    const { request, billed, keptShare, added } = frame;
    tokens = tokens.scaled(({ kind }) => (kind === 'startup' ? keptShare.startup : keptShare.rest));
    const price = billed ? prices.price(request) : null;
    const costs = price && frameCosts(frame, price.rates);
    if (costs) {
      const reason = reasons[index] ?? 'unknown';
      const rebuild = costs.missed.tokens > 0 ? { ...costs.missed, reason } : null;
      entries.set(request, entryOf(request, price, contextCharges(tokens, costs), rebuild));
    }
    for (const segment of added) tokens.add(segment.cause, segment.tokens);
    return { frame, costs };
  });

  for (const request of unframed) {
    const price = prices.price(request);
    if (price) entries.set(request, unframedEntry(request, price));
  }
  return { entries, carrying: carryingCosts(charged) };
}

export function ledgerOf(thread: Thread, prices: PriceBook): Ledger {
  return chargeTrace(traceContext(thread), prices);
}
