import { columnName, raw, type Sql, sql } from '../database/sql';

/** A column that facts are grouped or filtered by. */
export type Dimension =
  | 'agent'
  | 'model'
  | 'repo'
  | 'branch'
  | 'client_version'
  | 'person_id'
  | 'channel'
  | 'has_seat'
  | 'unit_price'
  | 'tool'
  | 'server'
  | 'skill'
  | 'kind'
  | 'name'
  | 'category'
  | 'severity'
  | 'is_dismissed';

/** One way to store a rollup's sums. Changing one takes a migration that marks every day stale. */
export interface Layout {
  /** Unique in its table. */
  name: string;
  by: readonly Dimension[];
  /** It keeps single days too, and so can serve a chart. */
  isDaily?: true;
}

/** For each column, the aggregate that merges rows. It must give the same in any number of steps. */
export type Measures = Record<string, Sql>;

/** Some facts, and the ways in which they are summed ahead of time. */
export interface Rollup {
  table: `${'usage' | 'cause' | 'tool' | 'saving' | 'flag' | 'session'}_sums`;
  /** Selects the facts that meet a condition, with `day` and every dimension and measure. */
  facts: (condition: Sql) => Sql;
  /** What every layout is by, and every reader gets. */
  keys: readonly Dimension[];
  measures: Measures;
  /** Smallest first. */
  layouts: readonly Layout[];
}

/** Takes the names of columns, or of their fields. */
export function added(...fields: readonly string[]): Measures {
  const columns = fields.map(columnName);
  return Object.fromEntries(columns.map((column) => [column, sql`sum(${raw(column)})`]));
}

/** Distinct counts and percentiles cannot be added up, so their numbers are kept, as a NumberList. */
export function listOf(column: string): Sql {
  return sql`string_agg(${raw(column)}, ',')`;
}

export function listed(...columns: readonly string[]): Measures {
  return Object.fromEntries(columns.map((column) => [column, listOf(column)]));
}

/** The sessions behind some rows, for `countIds`. */
export const SESSION_IDS = listOf('session_ids');
