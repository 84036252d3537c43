import type { Calendar, RequestRecord } from '@burnwhy/contract';
import { type Cause, cause, keyOf } from '../ledger/causes';
import type { PriceBook } from '../prices/price-book';
import type { Thread } from '../threads/thread';
import { isRequest } from '../usage';
import { type ChargedSession, FactTable, type Origin, originOf, unitPriceOf } from './fact';

/** Causes are columns, not rows, which keeps a large team's table a tenth as long. */
export const CAUSE_COLUMNS = {
  startupUsd: cause('startup'),
  promptsUsd: cause('prompts'),
  repliesUsd: cause('replies'),
  toolsUsd: cause('tool'),
  summaryUsd: cause('summary'),
  idleRebuildUsd: cause('cache-rebuild', 'idle'),
  switchRebuildUsd: cause('cache-rebuild', 'model-switch'),
  otherRebuildUsd: cause('cache-rebuild', 'unknown'),
  outputUsd: cause('output'),
  unrecordedUsd: cause('unrecorded'),
};
type CauseColumn = keyof typeof CAUSE_COLUMNS;

export const USD_COLUMNS = Object.keys(CAUSE_COLUMNS) as CauseColumn[];

/** The fields of a cause fact that can be summed. The dollars among them add up to spend. */
export const CAUSE_MEASURES = ['requests', ...USD_COLUMNS] as const;
type Measure = (typeof CAUSE_MEASURES)[number];

interface Pricing {
  /** Dollars per input token, so that weight is cost over this. Zero when free or unpriced. */
  unitPrice: number;
}

/** What one session paid for each cause. Tool facts break `toolsUsd` down. */
export type CauseFact = Origin & Pricing & Record<Measure, number>;

const COLUMNS_BY_CAUSE = new Map(
  USD_COLUMNS.map((column) => [keyOf(CAUSE_COLUMNS[column]), column]),
);

function columnOf(charged: Cause): CauseColumn {
  // Only a tool can have a name that the columns do not list.
  return COLUMNS_BY_CAUSE.get(keyOf(charged)) ?? 'toolsUsd';
}

function billedRequests({ steps, sideRequests }: Thread): RequestRecord[] {
  const own = steps.flatMap(({ request, billed }) => (request && billed ? [request] : []));
  return [...own, ...sideRequests];
}

export function causeFacts(
  { session, ledgers }: ChargedSession,
  prices: PriceBook,
  calendar: Calendar,
): CauseFact[] {
  const table = new FactTable<Origin, Pricing, Measure>(CAUSE_MEASURES);
  for (const { thread, ledger } of ledgers) {
    for (const request of billedRequests(thread)) {
      const rowOf = table.at(originOf(session, calendar, request.at, request));
      const row = rowOf({ unitPrice: unitPriceOf(prices.price(request)) });
      row.requests += Number(isRequest(request.usage));
      for (const charge of ledger.entries.get(request)?.charges ?? []) {
        row[columnOf(charge)] += charge.usd;
      }
    }
  }
  return table.rows();
}
