import { Injectable } from '@nestjs/common';
import { Database } from '../database/database';
import { raw, type Sql, sql } from '../database/sql';
import type { Person } from '../people/person';

/** At most a few megabytes, if all are texts. */
const ROWS_AT_ONCE = 250;

/**
 * The tables that are about a person rather than a session: the column that names them, and the
 * columns to export. Those are listed, so that no password or secret can be added by mistake.
 */
export const PERSON_TABLES: Record<string, [owner: string, columns: string]> = {
  people: ['id', 'id, email, name, image, role, kind, created_at, deactivated_at'],
  accounts: ['person_id', 'id, provider_id, account_id, created_at'],
  logins: ['person_id', 'id, ip_address, user_agent, created_at, expires_at'],
  tokens: ['person_id', 'id, name, scope, created_at, last_used_at, revoked_at'],
  invitations: ['invited_by_id', 'id, email, role, expires_at'],
  squad_members: ['member_id', '*, (SELECT name FROM squads WHERE id = squad_id) AS squad'],
  seats: ['holder_id', '*, (SELECT name FROM seat_plans WHERE id = plan_id) AS plan'],
  applied_fixes: ['person_id', '*'],
  own_budgets: ['person_id', '*'],
  cutoffs: ['person_id', '*'],
  sources: ['person_id', '*'],
  retractions: ['person_id', '*'],
};

/** Where a table also holds the same again in the form that search needs. */
const SESSION_COLUMNS: Record<string, string> = {
  texts: 'at, session_id, source_id, adapter_version, thread, record, field, text, cut',
  session_notes: 'session_id, name, pinned, tags, note',
};

interface Selection {
  table: string;
  columns: string;
  condition: Sql;
}

/** Reads page by page, so a slow download holds neither memory nor a connection. */
@Injectable()
export class ExportRepository {
  constructor(private readonly database: Database) {}

  /** `{"table":…,"row":…}` on each line, and last `{"complete":true}`. */
  async *linesOf({ id, email }: Person): AsyncGenerator<string> {
    const { keys, sessionTables } = await this.catalog();
    const linesIn = (table: string, condition: Sql, columns = '*'): AsyncGenerator<string> =>
      this.pages({ table, columns, condition }, keys.get(table) ?? 'id');

    for (const [table, [owner, columns]] of Object.entries(PERSON_TABLES)) {
      yield* linesIn(table, sql`${raw(owner)} = ${id}`, columns);
    }
    yield* linesIn('audit_events', sql`actor = ${email}`);

    const sessions = await this.database.rows<{ id: number }>(
      sql`SELECT id FROM sessions WHERE person_id = ${id} ORDER BY id`,
    );
    for (const session of sessions) {
      yield* linesIn('sessions', sql`id = ${session.id}`);
      for (const table of sessionTables) {
        yield* linesIn(table, sql`session_id = ${session.id}`, SESSION_COLUMNS[table]);
      }
    }
    yield '{"complete":true}\n';
  }

  /** Asking the database means that a new table about sessions cannot be forgotten. */
  private async catalog(): Promise<{ keys: Map<string, string>; sessionTables: string[] }> {
    const tables = await this.database.rows<{ name: string; key: string; ofSession: boolean }>(sql`
      SELECT relname AS name,
        (SELECT string_agg(quote_ident(attname), ', ' ORDER BY array_position(conkey, attnum))
         FROM pg_attribute WHERE attrelid = conrelid AND attnum = ANY(conkey)) AS key,
        EXISTS (SELECT FROM pg_attribute WHERE attrelid = conrelid AND attname = 'session_id')
          AS "ofSession"
      FROM pg_constraint JOIN pg_class ON pg_class.oid = conrelid
      WHERE contype = 'p' AND relnamespace = current_schema()::regnamespace ORDER BY relname`);
    return {
      keys: new Map(tables.map(({ name, key }) => [name, key])),
      sessionTables: tables.filter(({ ofSession }) => ofSession).map(({ name }) => name),
    };
  }

  private async *pages(selection: Selection, primaryKey: string): AsyncGenerator<string> {
    const [table, key] = [raw(selection.table), raw(primaryKey)];
    for (let after = sql`true`; ;) {
      const rows = await this.database.rows<{ json: string }>(sql`
        SELECT to_json(page)::text AS json FROM (
          SELECT ${raw(selection.columns)} FROM ${table} WHERE ${selection.condition} AND ${after}
          ORDER BY ${key} LIMIT ${ROWS_AT_ONCE}
        ) AS page`);
      const last = rows.at(-1);
      if (!last) return;
      yield rows.map(({ json }) => `{"table":"${selection.table}","row":${json}}\n`).join('');
      if (rows.length < ROWS_AT_ONCE) return;
      after = sql`(${key}) > (SELECT ${key} FROM json_populate_record(NULL::${table}, ${last.json}))`;
    }
  }
}
