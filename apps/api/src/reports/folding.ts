import { ensure, OTHER } from '@burnwhy/contract';
import type { Queries } from '../database/database';
import { join, raw, type Sql, sql } from '../database/sql';
import type { Rollup } from '../rollups/rollup';
import { SAVERS, TOOL_USERS, WORKERS } from '../rollups/rollups';
import { fieldsOf, summed } from '../rollups/summed';
import { type FactFilters, IS_PERSON } from './fact-queries';

/** A name is shown if each of `periods` has either nobody behind it, or at least `minimum`. */
export interface Folding {
  minimum: number;
  /** The filters of each period that the report shows. One verdict keeps them comparable. */
  periods: FactFilters[];
  /** The large groups of each grouping, once one of the report's queries has needed them. */
  verdicts: Map<string, Promise<string[]>>;
}

/** Filters that may be reported on. `Admission` makes them. */
export type Admitted<Query = unknown> = Query & FactFilters & { folding: Folding | null };

interface Name {
  /** A place is judged by all who worked there, so that every table agrees on it. */
  countedIn: Rollup;
  /** A null is a row like any other, such as "no branch". Elsewhere it means "does not apply". */
  foldsNull?: true;
}

const NAMES = {
  agent: { countedIn: WORKERS },
  model: { countedIn: WORKERS },
  repo: { countedIn: WORKERS },
  branch: { countedIn: WORKERS, foldsNull: true },
  client_version: { countedIn: WORKERS, foldsNull: true },
  tool: { countedIn: TOOL_USERS },
  server: { countedIn: TOOL_USERS },
  skill: { countedIn: TOOL_USERS },
  name: { countedIn: SAVERS },
} satisfies Record<string, Name>;

/**
 * The columns that make a report's rows, from the widest in. Each is judged within those before
 * it, as a branch is within its repository. Columns that are no names divide groups, but never fold.
 */
export type Grouping = readonly (keyof typeof NAMES | 'day' | 'kind' | 'unit_price')[];

const isName = (column: string): column is keyof typeof NAMES => column in NAMES;

/** Tells groups apart, even by a null: no name is empty, or holds a control character. */
export function keyOf(grouping: Grouping): Sql {
  return raw(grouping.map((column) => `coalesce(${column}::text, '')`).join(' || chr(10) || '));
}

async function largeGroups(
  snapshot: Queries,
  grouping: Grouping,
  countedIn: Rollup,
  { minimum, periods }: Folding,
): Promise<string[]> {
  const columns = raw(grouping.join(', '));
  const sizes: Sql[] = [];
  for (const period of periods) {
    const facts = await summed(snapshot, countedIn, period, [...grouping]);
    sizes.push(sql`
      SELECT ${keyOf(grouping)} AS key, count(*) FILTER (WHERE ${IS_PERSON}) AS people
      FROM (SELECT ${columns}, person_id FROM ${facts} GROUP BY ${columns}, person_id) AS members
      GROUP BY ${columns}`);
  }
  const large = await snapshot.rows<{ key: string }>(sql`
    SELECT key FROM (${join(sizes, ' UNION ALL ')}) AS sizes
    GROUP BY key HAVING min(people) >= ${minimum}`);
  return large.map(({ key }) => key);
}

/** Selects one column with its small groups renamed. */
async function foldOf(
  snapshot: Queries,
  column: keyof typeof NAMES,
  grouping: Grouping,
  folding: Folding,
): Promise<Sql> {
  const { countedIn, foldsNull }: Name = NAMES[column];
  const large = await ensure(folding.verdicts, grouping.join(), () =>
    largeGroups(snapshot, grouping, countedIn, folding),
  );
  const name = raw(column);
  const isKept = foldsNull ? sql`false` : sql`${name} IS NULL`;
  return sql`
    CASE WHEN ${isKept} OR ${keyOf(grouping)} = ANY(${large}) THEN ${name} ELSE ${OTHER} END AS ${name}`;
}

/**
 * The matching facts as `summed` gives them, with the columns of these groupings. Every query that
 * shows names reads through this. Names that too few people share read as OTHER, so rows fold by
 * themselves and totals stay whole.
 */
export async function factsBy(
  snapshot: Queries,
  rollup: Rollup,
  filters: Admitted,
  ...groupings: Grouping[]
): Promise<Sql> {
  const { folding } = filters;
  const columns = groupings.flat();
  const facts = await summed(snapshot, rollup, filters, columns);
  if (!folding) return facts;

  const folds = new Map<string, Sql>();
  for (const grouping of groupings) {
    for (const [index, column] of grouping.entries()) {
      if (!isName(column)) continue;
      folds.set(column, await foldOf(snapshot, column, grouping.slice(0, index + 1), folding));
    }
  }
  const values = fieldsOf(rollup, columns).map((field) => folds.get(field) ?? raw(field));
  return sql`(SELECT ${join(values)} FROM ${facts}) AS facts`;
}
