import {
  type Calendar,
  type Day,
  type RequestRecord,
  type SharedRecord,
  type SharedSession,
  UNKNOWN_MODEL,
} from '@burnwhy/contract';
import { dimensionsOf } from '../billing/usage-facts';
import type { ThreadLedger } from '../ledger/ledger';
import type { RequestPrice } from '../prices/price-book';

/** What facts are drawn from: a session, all its records, and the ledger of each thread. */
export interface ChargedSession {
  session: SharedSession;
  records: readonly SharedRecord[];
  ledgers: readonly ThreadLedger[];
}

/** What every kind of fact can be filtered by. */
export interface Scope {
  day: Day;
  agent: string;
  model: string;
  repo: string | null;
}

export interface Origin extends Scope {
  branch: string | null;
  clientVersion: string | null;
}

/** The same as the request's usage fact has, so that any filter selects the same dollars. */
export function originOf(
  session: SharedSession,
  calendar: Calendar,
  at: number,
  request?: RequestRecord,
): Origin {
  const dimensions = dimensionsOf(session, calendar(at), request);
  return { ...dimensions, model: dimensions.model ?? UNKNOWN_MODEL };
}

const NOMINAL_UNIT_PRICE = 1e-6;

/** The input price, or a stand-in where input alone is free. Zero when nothing was charged. */
export function unitPriceOf(price: RequestPrice | null): number {
  if (!price || price.usd === 0) return 0;
  return price.rates.input || NOMINAL_UNIT_PRICE;
}

/** Rows of measures, one for each distinct key. */
export class FactTable<Key extends object, Measure extends string> {
  private readonly byKey = new Map<string, Key & Record<Measure, number>>();

  constructor(private readonly measures: readonly Measure[]) {}

  /** The row to add to, which starts at zero. Keys must list their fields in one order. */
  row(key: Key): Record<Measure, number> {
    const id = JSON.stringify(Object.values(key));
    let row = this.byKey.get(id);
    if (!row) {
      const zeros = Object.fromEntries(this.measures.map((measure) => [measure, 0]));
      row = { ...key, ...(zeros as Record<Measure, number>) };
      this.byKey.set(id, row);
    }
    return row;
  }

  rows(): (Key & Record<Measure, number>)[] {
    return [...this.byKey.values()];
  }
}
