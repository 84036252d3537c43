import type { Day, Period } from '@burnwhy/contract';
import type { Queries } from '../database/database';
import { join, raw, type Sql, sql } from '../database/sql';
import { type FactFilters, matching } from '../reports/fact-queries';
import type { Dimension, Layout, Rollup } from './rollup';
import { lengthsOf, type Piece, piecesOf } from './stretches';

export type Column = Dimension | 'day';

/** Every instant that a record can have falls on one of these days, in any time zone. */
const ALL_TIME: Period = { from: '1969-12-31', to: '2100-01-02' };

const FILTERED = ['agent', 'model', 'repo'] as const;

/** The smallest that has all that is needed. None knows squads or sessions. */
function layoutFor(rollup: Rollup, filters: FactFilters, columns: Column[]): Layout | undefined {
  if (filters.squad ?? filters.sessionIds) return undefined;
  const needed = [...columns, ...FILTERED.filter((column) => filters[column])];
  return rollup.layouts.find(({ by, isDaily }) =>
    needed.every((column) =>
      column === 'day' ? isDaily : by.includes(column) || rollup.keys.includes(column),
    ),
  );
}

async function staleDaysIn(snapshot: Queries, period: Period): Promise<Day[]> {
  const stale = await snapshot.rows<{ day: Day }>(
    sql`SELECT DISTINCT day FROM stale_days WHERE ${matching(period)} ORDER BY day`,
  );
  return stale.map(({ day }) => day);
}

function anyOf(conditions: Sql[]): Sql {
  return sql`(${join([sql`false`, ...conditions], ' OR ')})`;
}

function isIn({ from, to, length }: Piece): Sql {
  const inDays = sql`day BETWEEN ${from} AND ${to}`;
  return length === null ? inDays : sql`days = ${length} AND ${inDays}`;
}

/**
 * The matching facts, for a FROM clause, with these columns and the rollup's keys and measures. Any
 * row may stand for many facts, so a query must merge them as the rollup does. Sums are used
 * wherever they are up to date, which holds only within the snapshot.
 */
export async function summed(
  snapshot: Queries,
  rollup: Rollup,
  filters: FactFilters,
  columns: Column[] = [],
): Promise<Sql> {
  const fields = raw(fieldsOf(rollup, columns).join(', '));
  const factsWhere = (condition: Sql): Sql =>
    sql`SELECT ${fields} FROM (${rollup.facts(condition)}) AS facts`;
  const layout = layoutFor(rollup, filters, columns);
  if (!layout) return sql`(${factsWhere(matching(filters))}) AS facts`;

  const { from = ALL_TIME.from, to = ALL_TIME.to, ...scope } = filters;
  const period = { from, to };
  const lengths = columns.includes('day') ? [1] : lengthsOf(layout);
  const pieces = piecesOf(period, lengths, await staleDaysIn(snapshot, period));
  const stored = pieces.filter(({ length }) => length !== null).map(isIn);
  const unsummed = pieces.filter(({ length }) => length === null).map(isIn);

  return sql`(
    SELECT ${fields} FROM ${raw(rollup.table)}
    WHERE layout = ${layout.name} AND ${anyOf(stored)} AND ${matching(scope)}
    UNION ALL ${factsWhere(sql`${anyOf(unsummed)} AND ${matching(scope)}`)}) AS facts`;
}

/** The columns that `summed` gives. */
export function fieldsOf({ keys, measures }: Rollup, columns: readonly Column[]): string[] {
  return [...new Set([...columns, ...keys, ...Object.keys(measures)])];
}
