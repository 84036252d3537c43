import { Injectable } from '@nestjs/common';
import { Database } from '../database/database';
import { RECORD_FIELDS, REQUEST_FIELDS } from '../database/record-rows';
import { fenced, sql } from '../database/sql';
import { type Evidence, evidenceOf, type StoredEvidence } from './evidence';

const OWN_KEYS = sql`(SELECT DISTINCT key AS own_key FROM requests WHERE session_id = asked.id) AS own`;
const HAS_OWN_KEY = sql`person_id = asked.person_id AND key = own_key`;

const RIVALS = sql`
  SELECT (SELECT header FROM sessions WHERE id = session_id), json_agg(claim) AS claims
  FROM (
    SELECT session_id, ${REQUEST_FIELDS}
    FROM ${OWN_KEYS}, LATERAL ${fenced('requests', sql`${HAS_OWN_KEY} AND session_id <> asked.id`)}
  ) AS claim
  GROUP BY session_id`;

@Injectable()
export class EvidenceRepository {
  constructor(private readonly database: Database) {}

  /** Null if the session is gone. */
  async load(id: number): Promise<Evidence | null> {
    const [stored] = await this.read([id]);
    return stored ? evidenceOf(stored) : null;
  }

  /** Leaves out the sessions that are gone. Being one statement, it sees all as of one moment. */
  read(ids: readonly number[]): Promise<StoredEvidence[]> {
    return this.database.rows(sql`
      SELECT id AS "sessionId", person_id AS "personId", revision, header,
        (SELECT json_agg(own) FROM (
          SELECT ${RECORD_FIELDS} FROM records WHERE session_id = asked.id) AS own) AS records,
        (SELECT json_agg(own) FROM (
          SELECT ${REQUEST_FIELDS} FROM requests WHERE session_id = asked.id) AS own) AS requests,
        (SELECT json_agg(rival) FROM (${RIVALS}) AS rival) AS rivals,
        ARRAY(SELECT key FROM ${OWN_KEYS}, LATERAL ${fenced('retractions', HAS_OWN_KEY)}) AS retracted,
        (SELECT json_build_object('until', until, 'diagnosis', diagnosis)
          FROM expiries WHERE session_id = asked.id) AS expiry
      FROM sessions AS asked WHERE id = ANY(${ids})`);
  }
}
