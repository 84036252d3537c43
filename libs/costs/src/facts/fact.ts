import {
  type Calendar,
  type Day,
  ensure,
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
  return Object.assign(dimensions, { model: dimensions.model ?? UNKNOWN_MODEL });
}

const NOMINAL_UNIT_PRICE = 1e-6;

/** The input price, or a stand-in where input alone is free. Zero when nothing was charged. */
export function unitPriceOf(price: RequestPrice | null): number {
  if (!price || price.usd === 0) return 0;
  return price.rates.input || NOMINAL_UNIT_PRICE;
}

/** Names are never empty and hold no control characters, so this is unambiguous. */
function idOf(key: object): string {
  return Object.values(key).join('\n');
}

function isSame<Key extends object>(left: Key, right: Key): boolean {
  for (const field in left) if (left[field] !== right[field]) return false;
  return true;
}

type RowOf<Detail, Measure extends string> = (detail: Detail) => Record<Measure, number>;

/** Rows of measures, one for each distinct key. Keys must list their fields in one order. */
export class FactTable<Key extends object, Detail extends object, Measure extends string> {
  private readonly groups = new Map<string, Map<string, Key & Detail & Record<Measure, number>>>();
  private readonly zeros: Record<Measure, number>;
  /** Most details are a few objects that come again and again. */
  private readonly detailIds = new Map<Detail, string>();
  /** Most requests have the key of the one before. */
  private latest?: { key: Key; rowOf: RowOf<Detail, Measure> };

  constructor(measures: readonly Measure[]) {
    const zeros = Object.fromEntries(measures.map((measure) => [measure, 0]));
    this.zeros = zeros as Record<Measure, number>;
  }

  /** Finds the rows to add to under one key, which a request does for many details. */
  at(key: Key): RowOf<Detail, Measure> {
    if (this.latest && isSame(this.latest.key, key)) return this.latest.rowOf;
    const group = ensure(this.groups, idOf(key), () => new Map());
    const rowOf: RowOf<Detail, Measure> = (detail) => {
      const id = ensure(this.detailIds, detail, () => idOf(detail));
      return ensure(group, id, () => Object.assign({}, key, detail, this.zeros));
    };
    this.latest = { key, rowOf };
    return rowOf;
  }

  rows(): (Key & Detail & Record<Measure, number>)[] {
    return [...this.groups.values()].flatMap((group) => [...group.values()]);
  }
}
