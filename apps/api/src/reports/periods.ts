import { addDays, type Day, lengthOf, type Period, periodBefore } from '@burnwhy/contract';
import { type Sql, sql } from '../database/sql';

/** Runs one query for the period, and again for the one of equal length just before it. */
export async function inBothPeriods<Query extends Period, Result>(
  query: Query,
  run: (query: Query) => Promise<Result>,
): Promise<{ current: Result; previous: Result }> {
  const [current, previous] = await Promise.all([
    run(query),
    run({ ...query, ...periodBefore(query) }),
  ]);
  return { current, previous };
}

/** One total for each day of the period. */
export function totalsByDay<Row extends { day: Day }>(
  period: Period,
  rows: readonly Row[],
  valueOf: (row: Row) => number,
): number[] {
  const totals = new Array<number>(lengthOf(period)).fill(0);
  for (const row of rows) {
    const index = lengthOf({ from: period.from, to: row.day }) - 1;
    totals[index] = (totals[index] ?? 0) + valueOf(row);
  }
  return totals;
}

/** A step of a trend. The one numbered null is the whole period, as in `GROUP BY ROLLUP`. */
export type Bucketed<Figures> = Figures & { bucket: number | null };

/** A period cut into the steps of a trend. */
export class Buckets {
  /** Longer buckets are whole weeks, so that each has the same share of quiet weekends. */
  readonly days: number;
  /** Newest first, so that a bucket's number is its index. */
  private readonly periods: Period[];

  constructor(private readonly period: Period) {
    const length = lengthOf(period);
    this.days = length <= 14 ? 1 : length <= 371 ? 7 : 28;
    this.periods = Array.from({ length: Math.ceil(length / this.days) }, (_, number) => {
      const to = addDays(period.to, -number * this.days);
      const from = addDays(to, 1 - this.days);
      return { from: from < period.from ? period.from : from, to };
    });
  }

  /** A fact's bucket. Counting back leaves the oldest one short, and not the one that matters. */
  get number(): Sql {
    return sql`(${this.period.to}::date - day) / ${this.days}`;
  }

  /** Oldest first, with `empty` wherever there is no row. */
  trendOf<Figures extends object>(
    rows: readonly Bucketed<Figures>[],
    empty: Figures,
  ): { overall: Figures; buckets: (Figures & Period)[] } {
    const found = new Map(rows.map(({ bucket, ...figures }) => [bucket, figures as Figures]));
    const buckets = this.periods.map(({ from, to }, number) => ({
      from,
      to,
      ...(found.get(number) ?? empty),
    }));
    return { overall: found.get(null) ?? empty, buckets: buckets.reverse() };
  }
}
