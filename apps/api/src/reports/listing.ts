import type { CountedPage } from '@burnwhy/contract';
import type { Queries } from '../database/database';
import { fenced, raw, type Sql, sql } from '../database/sql';

/** With this many rows, a page is found sooner along its order's index than by sorting them. */
const MANY = 4000;

interface Listing {
  total: number;
  /** What to select a page from, under the table's own name. */
  rows: Sql;
}

/** Counts a list first, since the planner would walk a whole index in search of a few rows. */
export async function listingOf(
  snapshot: Queries,
  table: string,
  condition: Sql,
  { countTo }: CountedPage,
): Promise<Listing> {
  const matching = sql`${raw(table)} WHERE ${condition}`;
  const enough = countTo === undefined ? null : Math.max(countTo, MANY);
  const { count } = await snapshot.row<{ count: number }>(
    sql`SELECT count(*) FROM (SELECT FROM ${matching} LIMIT ${enough}) AS counted`,
  );
  return {
    total: Math.min(count, countTo ?? count),
    rows: count < MANY ? fenced(table, condition) : matching,
  };
}
