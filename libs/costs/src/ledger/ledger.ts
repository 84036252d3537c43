import type { Charge, RequestRecord } from '@burnwhy/contract';
import type { PriceBook, RequestPrice } from '../prices/price-book';
import { inputCost, outputCost } from '../prices/rates';
import type { Thread } from '../threads/thread';
import { type CarryingCosts, carryingCosts } from './carrying-costs';
import { totalByCause } from './causes';
import { ContextStack } from './context-stack';
import { type ContextTrace, traceContext } from './context-trace';
import { frameCosts } from './frame-costs';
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
  /** The contexts over which the prices were split. */
  trace: ContextTrace;
  /** One for each billed request that has a price. */
  entries: Map<RequestRecord, LedgerEntry>;
  carrying: CarryingCosts;
  /** What the thread began with, less its first prompt. Null when no context is known. */
  startupTokens: number | null;
}

export interface ThreadLedger {
  thread: Thread;
  ledger: Ledger;
}

/** Completes an entry from the charges for the request's input. */
function entryOf(
  { usage }: RequestRecord,
  price: RequestPrice,
  inputCharges: Charge[],
  rebuild: LedgerEntry['rebuild'],
): LedgerEntry {
  const charges: Charge[] = [
    ...inputCharges,
    { kind: 'cache-rebuild', name: rebuild?.reason ?? null, usd: rebuild?.usd ?? 0 },
    { kind: 'output', name: null, usd: outputCost(usage, price.rates) },
    { kind: 'tool', name: 'web search', usd: price.fees },
  ];
  return { usd: price.usd, charges: charges.filter(({ usd }) => usd !== 0), rebuild };
}

function unframedEntry(request: RequestRecord, price: RequestPrice): LedgerEntry {
  const kind = request.usage.purpose === 'compaction' ? 'summary' : 'unrecorded';
  const usd = inputCost(request.usage, price.rates);
  return entryOf(request, price, [{ kind, name: null, usd }], null);
}

/** The second half of the ledger: splits each request's price over its context. */
export function chargeTrace(trace: ContextTrace, prices: PriceBook): Ledger {
  const { frames, unframed } = trace;
  const entries: Ledger['entries'] = new Map();
  const reasons = rebuildReasons(frames.map(({ request }) => request));
  const stack = new ContextStack();

  const charged = frames.map((frame, index) => {
    const price = frame.billed ? prices.price(frame.request) : null;
    const costs = price && frameCosts(frame, price.rates);
    const inputCharges = stack.advance(frame, costs);
    if (costs) {
      const reason = reasons[index] ?? 'unknown';
      const rebuild = costs.missed.tokens > 0 ? { ...costs.missed, reason } : null;
      entries.set(frame.request, entryOf(frame.request, price, inputCharges, rebuild));
    }
    return { frame, costs };
  });

  for (const request of unframed) {
    const price = prices.price(request);
    if (price) entries.set(request, unframedEntry(request, price));
  }
  const startup = frames[0]?.added.find(({ cause }) => cause.kind === 'startup');
  return {
    trace,
    entries,
    carrying: carryingCosts(charged),
    startupTokens: startup?.tokens ?? null,
  };
}

export function ledgerOf(thread: Thread, prices: PriceBook): Ledger {
  return chargeTrace(traceContext(thread), prices);
}

/** Where one session's money went, dearest first. */
export function spendByCause(ledgers: readonly ThreadLedger[]): Charge[] {
  const entries = ledgers.flatMap(({ ledger }) => [...ledger.entries.values()]);
  return totalByCause(entries.flatMap(({ charges }) => charges));
}
