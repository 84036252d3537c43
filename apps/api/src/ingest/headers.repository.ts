import { type SharedSession, sharedSessionSchema } from '@burnwhy/contract';
import { IS_CHANGED } from '../analysis/pending';
import type { Queries } from '../database/database';
import { type Columns, insert, sql, update } from '../database/sql';
import type { ChangedSession } from '../queue/analysis.queue';
import type { SourceState, SourceVersions } from './admit-chunks';
import type { Growth } from './growth';
import type { Versioned } from './reconcile';

export interface SessionRow extends Versioned<SharedSession> {
  key: string;
}

/** Gives a row's id from its key. */
export type IdOf = (key: string) => number;

/** One person's sources and sessions, inside the transaction that holds their lock. */
export class HeadersRepository {
  constructor(
    private readonly transaction: Queries,
    private readonly personId: string,
  ) {}

  findSources(keys: readonly string[]): Promise<(SourceVersions & { id: number })[]> {
    return this.transaction.rows(sql`
      SELECT id, key, adapter_version AS "adapterVersion", oldest_version AS "oldestVersion"
      FROM sources WHERE person_id = ${this.personId} AND key = ANY(${keys})`);
  }

  saveSources(
    stored: readonly { id: number; key: string }[],
    sources: readonly SourceState[],
    shipperVersion: string,
  ): Promise<IdOf> {
    return this.save('sources', stored, sources, {
      agent: ['text', ({ agent }) => agent],
      format: ['text', ({ format }) => format],
      heard_at: ['timestamptz', () => new Date().toISOString()],
      adapter_version: ['smallint', ({ adapterVersion }) => adapterVersion],
      oldest_version: ['smallint', ({ oldestVersion }) => oldestVersion],
      shipper_version: ['text', () => shipperVersion],
      complete: ['boolean', ({ complete }) => complete],
      tally: ['jsonb', ({ tally }) => JSON.stringify(tally)],
    });
  }

  async findSessions(keys: readonly string[]): Promise<(SessionRow & { id: number })[]> {
    const rows = await this.transaction.rows<Versioned<unknown> & { id: number; key: string }>(sql`
      SELECT id, key, adapter_version AS "adapterVersion", header AS value
      FROM sessions WHERE person_id = ${this.personId} AND key = ANY(${keys})`);
    return rows.map((row) => ({ ...row, value: sharedSessionSchema.parse(row.value) }));
  }

  saveSessions(
    stored: readonly { id: number; key: string }[],
    sessions: readonly SessionRow[],
  ): Promise<IdOf> {
    return this.save('sessions', stored, sessions, {
      adapter_version: ['smallint', ({ adapterVersion }) => adapterVersion],
      header: ['jsonb', ({ value }) => JSON.stringify(value)],
    });
  }

  /**
   * Deletes those of the given sessions that a re-send at this version has left with nothing. An
   * expired one keeps no records, so it stays if the re-send has named it.
   */
  async deleteEmptySessions(ids: readonly number[], adapterVersion: number): Promise<void> {
    if (ids.length === 0) return;
    await this.transaction.run(sql`
      DELETE FROM sessions WHERE id = ANY(${ids})
        AND NOT EXISTS (SELECT FROM records WHERE session_id = sessions.id)
        AND NOT EXISTS (SELECT FROM requests WHERE session_id = sessions.id)
        AND NOT EXISTS (SELECT FROM texts WHERE session_id = sessions.id)
        AND (adapter_version < ${adapterVersion}
          OR NOT EXISTS (SELECT FROM expiries WHERE session_id = sessions.id))`);
  }

  /** Marks the given sessions as changed, and all that claim a given request. */
  async raiseRevisions(
    ids: readonly number[],
    requestKeys: readonly string[],
    growth: readonly Growth[] = [],
  ): Promise<ChangedSession[]> {
    if (ids.length + requestKeys.length === 0) return [];
    const grown = growth.map(({ sessionId }) => sessionId);
    const added = growth.map(({ records }) => records);
    const live = growth.filter(({ isLive }) => isLive).map(({ sessionId }) => sessionId);
    return this.transaction.rows(sql`
      UPDATE sessions SET revision = revision + 1, changed_at = now(),
        size_bound = size_bound + coalesce((${added}::int[])[array_position(${grown}::int[], id)], 0),
        is_live = id = ANY(${live}::int[]) OR (is_live AND ${IS_CHANGED}),
        not_before = CASE WHEN ${IS_CHANGED} THEN not_before ELSE greatest(not_before, now()) END
      WHERE id = ANY(${ids}::int[] || ARRAY(
        SELECT DISTINCT session_id FROM requests
        WHERE person_id = ${this.personId} AND key = ANY(${requestKeys})))
      RETURNING id, is_live AS "isLive"`);
  }

  /** Not an upsert, which would use up an id each time. The lock keeps `stored` true. */
  private async save<Row extends { key: string }>(
    table: string,
    stored: readonly { id: number; key: string }[],
    rows: readonly Row[],
    ownColumns: Columns<Row>,
  ): Promise<IdOf> {
    const columns: Columns<Row> = {
      person_id: ['uuid', () => this.personId],
      key: ['text', ({ key }) => key],
      ...ownColumns,
    };
    const ids = new Map(stored.map(({ key, id }) => [key, id]));
    const known = rows.filter(({ key }) => ids.has(key));
    const fresh = rows.filter(({ key }) => !ids.has(key));

    if (known.length > 0) {
      await this.transaction.run(update(table, ['person_id', 'key'], known, columns));
    }
    if (fresh.length > 0) {
      const created = await this.transaction.rows<{ id: number; key: string }>(
        sql`${insert(table, fresh, columns)} RETURNING id, key`,
      );
      for (const { key, id } of created) ids.set(key, id);
    }

    return (key) => {
      const id = ids.get(key);
      if (id === undefined) throw new Error(`No row of ${table} has the key ${key}.`);
      return id;
    };
  }
}
