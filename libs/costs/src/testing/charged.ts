import {
  calendarOf,
  type RequestRecord,
  type SharedRecord,
  type SharedSession,
} from '@burnwhy/contract';
import { CAUSE_MEASURES } from '../facts/cause-facts';
import type { ChargedSession } from '../facts/fact';
import type { CauseSum } from '../facts/sums';
import { ledgerOf } from '../ledger/ledger';
import { createPriceBook, type PriceBook } from '../prices/price-book';
import { threadsOf } from '../threads/threads-of';

export const UTC = calendarOf('UTC');
export const LIST_PRICES = createPriceBook({ models: [], aliases: [] });

export interface Recorded {
  session: SharedSession;
  records: SharedRecord[];
  billed: RequestRecord[];
}

export function charge({ session, records, billed }: Recorded, prices: PriceBook): ChargedSession {
  const threads = threadsOf(records, billed);
  const ledgers = threads.map((thread) => ({ thread, ledger: ledgerOf(thread, prices) }));
  return { session, records, ledgers };
}

/** A thousand requests at $3 a million tokens, unless `fields` say otherwise. */
export function aCauseSum(fields: Partial<CauseSum> = {}): CauseSum {
  const zeros = Object.fromEntries(CAUSE_MEASURES.map((measure) => [measure, 0]));
  const place = { model: 'small', repo: 'host/acme/web', clientVersion: '1.0', unitPrice: 3e-6 };
  return { ...zeros, ...place, requests: 1000, ...fields } as CauseSum;
}

/** Equal but for rounding, in sums of the size of `scale`. */
export function expectSame(actual: number, expected: number, scale = expected) {
  expect(Math.abs(actual - expected)).toBeLessThanOrEqual(1e-9 * Math.max(1, Math.abs(scale)));
}
