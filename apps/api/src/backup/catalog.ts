import pg from 'pg';
import type { Queries } from '../database/database';
import { raw, type Sql, sql } from '../database/sql';
import type { Manifest, Table } from './manifest';

// A backup asks PostgreSQL what there is, so a table that a migration adds cannot be forgotten.
// The queue's own schema is left out: the sweep finds all work that it held.

export const quoted = (name: string): string => pg.escapeIdentifier(name);

export function copyTarget({ name, columns }: Table): string {
  return `${quoted(name)} (${columns.map(quoted).join(', ')})`;
}

export function namesOf(tables: readonly Table[]): Sql {
  return raw(tables.map(({ name }) => quoted(name)).join(', '));
}

export async function isSetUp(queries: Queries): Promise<boolean> {
  const { found } = await queries.row<{ found: boolean }>(
    sql`SELECT to_regclass('_prisma_migrations') IS NOT NULL AS found`,
  );
  return found;
}

export function tablesOf(queries: Queries): Promise<Table[]> {
  return queries.rows<Table>(sql`
    SELECT relname AS name, array_agg(attname::text ORDER BY attnum) AS columns
    FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
    WHERE relnamespace = to_regnamespace(quote_ident(current_schema())) AND relkind = 'r'
      AND relname <> '_prisma_migrations' AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
    GROUP BY relname ORDER BY relname`);
}

/** Those that number a table's rows, and have been used. */
export function sequencesOf(queries: Queries): Promise<Manifest['sequences']> {
  return queries.rows(sql`
    SELECT sequencename AS name, relname AS table, last_value::text AS value
    FROM pg_sequences
    JOIN pg_depend ON objid = format('%I.%I', schemaname, sequencename)::regclass
      AND classid = 'pg_class'::regclass AND refclassid = classid
    JOIN pg_class ON pg_class.oid = refobjid
    WHERE schemaname = current_schema() AND last_value IS NOT NULL`);
}

export interface ForeignKey {
  table: string;
  name: string;
  definition: string;
}

export function foreignKeysOf(queries: Queries, tables: readonly Table[]): Promise<ForeignKey[]> {
  return queries.rows<ForeignKey>(sql`
    SELECT relname AS table, conname AS name, pg_get_constraintdef(pg_constraint.oid) AS definition
    FROM pg_constraint JOIN pg_class ON pg_class.oid = conrelid
    WHERE contype = 'f' AND conrelid = ANY (${tables.map(({ name }) => quoted(name))}::regclass[])`);
}
