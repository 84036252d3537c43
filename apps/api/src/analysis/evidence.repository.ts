import { Injectable } from '@nestjs/common';
import { Database } from '../database/database';
import { RECORD_FIELDS, type RecordRow, REQUEST_FIELDS } from '../database/record-rows';
import { fenced, type Sql, sql } from '../database/sql';
import { type Evidence, evidenceOf, type StoredEvidence } from './evidence';

/** Rows come as JSON, which is quick to parse. All of a session's could exceed Node's longest string. */
export const SLICE_ROWS = 2000;

type Part = { sessionId: number } & (
  | { name: 'head'; value: Omit<StoredEvidence, 'sessionId' | 'records' | 'requests' | 'rivals'> }
  | { name: 'records' | 'requests'; value: RecordRow[] }
  | { name: 'rivals'; value: StoredEvidence['rivals'][number] }
);

const OWN_KEYS = sql`(SELECT DISTINCT key AS own_key FROM requests WHERE session_id = asked.id) AS own`;
const HAS_OWN_KEY = sql`person_id = asked.person_id AND key = own_key`;

function sliced(rows: Sql): Sql {
  return sql`(SELECT item, (row_number() OVER () - 1) / ${SLICE_ROWS} AS slice FROM (${rows}) AS item) AS sliced`;
}

const HEAD = sql`json_build_object(
  'personId', asked.person_id, 'revision', asked.revision, 'header', asked.header,
  'retracted', ARRAY(SELECT key FROM ${OWN_KEYS}, LATERAL ${fenced('retractions', HAS_OWN_KEY)}),
  'expiry', (SELECT json_build_object('until', until, 'diagnosis', diagnosis)
    FROM expiries WHERE session_id = asked.id))`;

const RECORDS = sql`SELECT ${RECORD_FIELDS} FROM records WHERE session_id = asked.id`;
const REQUESTS = sql`SELECT ${REQUEST_FIELDS} FROM requests WHERE session_id = asked.id`;
const RIVAL_CLAIMS = sql`SELECT session_id, ${REQUEST_FIELDS}
  FROM ${OWN_KEYS}, LATERAL ${fenced('requests', sql`${HAS_OWN_KEY} AND session_id <> asked.id`)}`;

const PARTS = sql`
  SELECT 'head' AS name, ${HEAD} AS value
  UNION ALL SELECT 'records', json_agg(item) FROM ${sliced(RECORDS)} GROUP BY slice
  UNION ALL SELECT 'requests', json_agg(item) FROM ${sliced(REQUESTS)} GROUP BY slice
  UNION ALL SELECT 'rivals', json_build_object(
    'header', (SELECT header FROM sessions WHERE id = rival_id), 'claims', claims)
  FROM (
    SELECT (item).session_id AS rival_id, json_agg(item) AS claims
    FROM ${sliced(RIVAL_CLAIMS)} GROUP BY rival_id, slice) AS rival`;

function assemble(parts: readonly Part[]): StoredEvidence[] {
  const sessions = new Map<number, StoredEvidence>();
  for (const { sessionId, name, value } of parts) {
    if (name !== 'head') continue;
    sessions.set(sessionId, { sessionId, ...value, records: [], requests: [], rivals: [] });
  }
  for (const { sessionId, name, value } of parts) {
    if (name === 'rivals') sessions.get(sessionId)?.rivals.push(value);
    else if (name !== 'head') sessions.get(sessionId)?.[name].push(...value);
  }
  return [...sessions.values()];
}

@Injectable()
export class EvidenceRepository {
  constructor(private readonly database: Database) {}

  /** Null if the session is gone. */
  async load(id: number): Promise<Evidence | null> {
    const [stored] = await this.read([id]);
    return stored ? evidenceOf(stored) : null;
  }

  /** Leaves out the sessions that are gone. Being one statement, it sees all as of one moment. */
  async read(ids: readonly number[]): Promise<StoredEvidence[]> {
    const parts = await this.database.rows<Part>(sql`
      SELECT id AS "sessionId", part.name, part.value
      FROM sessions AS asked, LATERAL (${PARTS}) AS part WHERE id = ANY(${ids})`);
    return assemble(parts);
  }
}
