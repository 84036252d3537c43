import type { SharedRecord } from '@burnwhy/contract';
import type { Queries } from '../database/database';
import {
  COMMON_COLUMNS,
  RECORD_FIELDS,
  recordOf,
  type RecordRow,
  REQUEST_FIELDS,
} from '../database/record-rows';
import {
  type Columns,
  fenced,
  insert,
  raw,
  type Sql,
  sql,
  together,
  unnest,
  upsert,
} from '../database/sql';
import type { Versioned } from './reconcile';

export interface Origin {
  sessionId: number;
  sourceId: number;
  adapterVersion: number;
}

export interface PlacedRecord extends Origin, Versioned<SharedRecord> {}

interface Retraction extends Omit<Origin, 'sessionId'> {
  key: string;
}

const PRIMARY_KEY = ['session_id', 'key', 'thread'];

const IDENTITY_COLUMNS: Columns<PlacedRecord> = {
  session_id: ['int', ({ sessionId }) => sessionId],
  key: ['text', ({ value }) => value.key],
  thread: ['text', ({ value }) => value.thread ?? ''],
};

const COLUMNS: Columns<PlacedRecord> = {
  ...COMMON_COLUMNS,
  ...IDENTITY_COLUMNS,
  source_id: ['int', ({ sourceId }) => sourceId],
  adapter_version: ['smallint', ({ adapterVersion }) => adapterVersion],
};

export function isRequest({ value }: PlacedRecord): boolean {
  return value.kind === 'request';
}

function storedLike(table: string, fields: Sql, records: readonly PlacedRecord[]): Sql {
  // As a join, this reads the whole table for each batch until the table is large.
  const isGiven = sql`(session_id, key, thread) = (given.session_id, given.key, given.thread)`;
  return sql`
    SELECT ${fields}, session_id AS "sessionId", source_id AS "sourceId",
           adapter_version AS "adapterVersion"
    FROM (
      SELECT ${raw(table)}.*
      FROM ${unnest(records, IDENTITY_COLUMNS)}, LATERAL ${fenced(table, isGiven)}) AS stored`;
}

/** One person's records, requests and retractions, inside the transaction that holds their lock. */
export class RecordsRepository {
  constructor(
    private readonly transaction: Queries,
    private readonly personId: string,
  ) {}

  /** The stored rows that have the identity of one of these. */
  async findLike(records: readonly PlacedRecord[]): Promise<PlacedRecord[]> {
    if (records.length === 0) return [];
    const others = records.filter((record) => !isRequest(record));
    const rows = await this.transaction.rows<Origin & RecordRow>(sql`
      ${storedLike('records', RECORD_FIELDS, others)} UNION ALL
      ${storedLike('requests', sql`${REQUEST_FIELDS}, 'request'`, records.filter(isRequest))}`);
    return rows.map(({ sessionId, sourceId, adapterVersion, ...row }) => ({
      sessionId,
      sourceId,
      adapterVersion,
      value: recordOf(row),
    }));
  }

  async save(records: readonly PlacedRecord[]): Promise<void> {
    if (records.length === 0) return;
    const others = records.filter((record) => !isRequest(record));
    await this.transaction.run(
      together([
        upsert('records', PRIMARY_KEY, others, {
          ...COLUMNS,
          kind: ['text', ({ value }) => value.kind],
        }),
        upsert('requests', PRIMARY_KEY, records.filter(isRequest), {
          ...COLUMNS,
          person_id: ['uuid', () => this.personId],
        }),
      ]),
    );
  }

  /** Returns the keys that their source had not retracted before, at that version. */
  async retract(retractions: readonly Retraction[]): Promise<string[]> {
    if (retractions.length === 0) return [];
    const columns: Columns<Retraction> = {
      person_id: ['uuid', () => this.personId],
      key: ['text', ({ key }) => key],
      source_id: ['int', ({ sourceId }) => sourceId],
      adapter_version: ['smallint', ({ adapterVersion }) => adapterVersion],
    };
    const added = await this.transaction.rows<{ key: string }>(
      sql`${insert('retractions', retractions, columns)} ON CONFLICT DO NOTHING RETURNING key`,
    );
    return added.map(({ key }) => key);
  }

  async requestKeysOf(sessionIds: readonly number[]): Promise<string[]> {
    if (sessionIds.length === 0) return [];
    const claims = await this.transaction.rows<{ key: string }>(
      sql`SELECT key FROM requests WHERE session_id = ANY(${sessionIds})`,
    );
    return claims.map(({ key }) => key);
  }

  /** Deletes a source's rows from lower versions, and says what that touched. */
  deleteOlder(
    sourceId: number,
    adapterVersion: number,
  ): Promise<{ sessionIds: number[]; requestKeys: string[] }> {
    const older = sql`source_id = ${sourceId} AND adapter_version < ${adapterVersion}`;
    return this.transaction.row(sql`
      WITH old_records AS (DELETE FROM records WHERE ${older} RETURNING session_id),
           old_requests AS (DELETE FROM requests WHERE ${older} RETURNING session_id, key),
           old_retractions AS (DELETE FROM retractions WHERE ${older} RETURNING key)
      SELECT ARRAY(TABLE old_records UNION SELECT session_id FROM old_requests) AS "sessionIds",
             ARRAY(SELECT key FROM old_requests UNION TABLE old_retractions) AS "requestKeys"`);
  }
}
