import { Prisma } from './generated/client';

/** Every value in a `sql` template is sent as a parameter. Only `raw` text is spliced in. */
export const { sql, raw, join } = Prisma;
export type Sql = Prisma.Sql;

/** Joins the conditions that apply; any other entry is skipped. */
export function allOf(...conditions: (Sql | false | undefined | '')[]): Sql {
  const applying = conditions.filter((condition) => typeof condition === 'object');
  return join([sql`true`, ...applying], ' AND ');
}

/** Some rows under their table's name, found by a plan that the query around them has no say in. */
export function fenced(table: string, condition: Sql): Sql {
  return sql`(SELECT * FROM ${raw(table)} WHERE ${condition} OFFSET 0) AS ${raw(table)}`;
}

/** The column that holds a field. */
export function columnName(field: string): string {
  return field.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}

type ColumnType =
  | 'boolean'
  | 'smallint'
  | 'int'
  | 'bigint'
  | 'numeric'
  | 'float8'
  | 'text'
  | 'uuid'
  | 'date'
  | 'timestamptz'
  | 'json'
  | 'jsonb';

/** For each column, its type and how to get its value from a row. */
export type Columns<Row> = Record<string, [ColumnType, (row: Row, index: number) => unknown]>;

/** Any number of rows as a table named `given`, sent as one array for each column. */
export function unnest<Row>(rows: readonly Row[], columns: Columns<Row>): Sql {
  const arrays = Object.values(columns).map(
    ([type, valueOf]) => sql`${rows.map(valueOf)}::${raw(type)}[]`,
  );
  return sql`unnest(${join(arrays)}) AS given (${namesOf(columns)})`;
}

export function insert<Row>(table: string, rows: readonly Row[], columns: Columns<Row>): Sql {
  return sql`INSERT INTO ${raw(table)} (${namesOf(columns)}) SELECT * FROM ${unnest(rows, columns)}`;
}

/** Changes the rows that have the same values in the columns of `key`. */
export function update<Row>(
  table: string,
  key: readonly string[],
  rows: readonly Row[],
  columns: Columns<Row>,
): Sql {
  const match = key.map((name) => `${table}.${name} = given.${name}`).join(' AND ');
  return sql`UPDATE ${raw(table)} SET ${assignments('given', key, columns)}
    FROM ${unnest(rows, columns)} WHERE ${raw(match)}`;
}

/** Inserts rows, overwriting those that have the same values in the columns of `key`. */
export function upsert<Row>(
  table: string,
  key: readonly string[],
  rows: readonly Row[],
  columns: Columns<Row>,
): Sql {
  return sql`${insert(table, rows, columns)}
    ON CONFLICT (${raw(key.join(', '))}) DO UPDATE SET ${assignments('excluded', key, columns)}`;
}

/** Changes that do not depend on each other, as one statement and so one round trip. */
export function together(changes: readonly Sql[]): Sql {
  const named = changes.map((change, index) => sql`${raw(`change_${index}`)} AS (${change})`);
  return sql`WITH ${join(named)} SELECT`;
}

function namesOf<Row>(columns: Columns<Row>): Sql {
  return raw(Object.keys(columns).join(', '));
}

function assignments<Row>(from: string, key: readonly string[], columns: Columns<Row>): Sql {
  const names = Object.keys(columns).filter((name) => !key.includes(name));
  return raw(names.map((name) => `${name} = ${from}.${name}`).join(', '));
}
