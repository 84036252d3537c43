import {
  type Calendar,
  type Day,
  type Estimate,
  type RequestRecord,
  type SharedSession,
  type Tokens,
  type Totals,
  UNKNOWN_MODEL,
  type Usage,
} from '@burnwhy/contract';
import type { PriceBook } from '../prices/price-book';
import { inputTokens, isRequest } from '../usage';
import { sumEstimates, sumTotals } from './totals';

export interface Dimensions {
  day: Day;
  agent: string;
  /** Null only in the one empty fact of a session that pays for nothing. */
  model: string | null;
  repo: string | null;
  branch: string | null;
  clientVersion: string | null;
}

interface Measures extends Totals {
  estimated?: Estimate;
}

/** What one session used on one day, with one model, repository, branch, version and channel. */
export interface UsageFact extends Measures, Dimensions {
  /** How it was billed. Null where the agent does not say. */
  channel: NonNullable<Usage['channel']> | null;
}

const UNMEASURED: Tokens = { input: null, output: null, cacheRead: null, cacheWrite: null };

export function dimensionsOf(
  session: SharedSession,
  day: Day,
  request?: RequestRecord,
): Dimensions {
  return {
    day,
    agent: session.agent,
    model: request ? (request.model ?? UNKNOWN_MODEL) : null,
    repo: request?.repo ?? session.repo ?? null,
    branch: request?.branch ?? session.branch ?? null,
    clientVersion: request?.clientVersion ?? session.clientVersion ?? null,
  };
}

export function totalsOf(request: RequestRecord, prices: PriceBook): Measures {
  const { usage } = request;
  const requests = isRequest(usage) ? 1 : 0;
  if (usage.estimated) {
    // Not unpriced: what it lacks is counts, and no price would mend that.
    const estimated = { requests, input: inputTokens(usage), output: usage.output ?? 0 };
    return { ...UNMEASURED, requests, usd: null, unpricedRequests: 0, estimated };
  }
  const { input, output, cacheRead, cacheWrite } = usage;
  const usd = prices.price(request)?.usd ?? null;
  const unpricedRequests = usd === null ? requests : 0;
  return { input, output, cacheRead, cacheWrite, requests, usd, unpricedRequests };
}

/** Prices each request by itself, then sums. `billed` is the session's part of `settleRequests`. */
export function usageFacts(
  session: SharedSession,
  billed: readonly RequestRecord[],
  prices: PriceBook,
  calendar: Calendar,
): UsageFact[] {
  if (billed.length === 0) {
    const dimensions = dimensionsOf(session, calendar(session.startedAt));
    return [{ ...dimensions, channel: null, ...sumTotals([]) }];
  }
  const groups = new Map<
    string,
    { dimensions: Omit<UsageFact, keyof Measures>; parts: Measures[] }
  >();
  for (const request of billed) {
    const dimensions = {
      channel: request.usage.channel ?? null,
      ...dimensionsOf(session, calendar(request.at), request),
    };
    // Names are never empty and hold no control characters, so this is unambiguous.
    const key = Object.values(dimensions).join('\n');
    const group = groups.get(key) ?? { dimensions, parts: [] };
    group.parts.push(totalsOf(request, prices));
    groups.set(key, group);
  }
  return Array.from(groups.values(), ({ dimensions, parts }) => ({
    ...dimensions,
    ...sumTotals(parts),
    estimated: sumEstimates(parts),
  }));
}
