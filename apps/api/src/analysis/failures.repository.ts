import { Injectable } from '@nestjs/common';
import { Database } from '../database/database';
import { sql } from '../database/sql';
import { IS_PENDING, IS_SET_ASIDE } from './pending';

export const MAX_ATTEMPTS = 3;

const UNFINISHED = 'Its worker stopped or hung while analysing it. It may need more memory.';

/** What becomes of a session whose analysis fails. A lease has counted the attempt already. */
@Injectable()
export class FailuresRepository {
  constructor(private readonly database: Database) {}

  /** Does nothing if another worker has succeeded meanwhile. */
  async record(id: number, message: string): Promise<void> {
    // An error may quote its input, and PostgreSQL cannot store NUL.
    const reason = message.replaceAll('\0', '').slice(0, 1000);
    await this.database.run(sql`
      UPDATE sessions SET last_error = ${reason}, not_before = now() + make_interval(
        secs => CASE WHEN failures < ${MAX_ATTEMPTS} THEN 5 * failures ELSE 0 END)
      WHERE id = ${id} AND failures > 0`);
  }

  /** Takes back an attempt that the database, and not the session, made fail. */
  async excuse(id: number): Promise<void> {
    await this.database.run(sql`
      UPDATE sessions SET failures = failures - 1, not_before = now() + interval '2 seconds'
      WHERE id = ${id} AND failures > 0 AND ${IS_PENDING}`);
  }

  /**
   * Stamps the sessions that are out of attempts as if they had been analysed, so that nothing
   * waits for them. Any change makes one pending again, for one more attempt, which is not made
   * soon if the last one cost a worker.
   */
  setAsideHopeless(): Promise<{ id: number; reason: string }[]> {
    return this.database.rows(sql`
      UPDATE sessions SET analysed_revision = revision, analysed_epoch = (SELECT epoch FROM team),
        failures = ${MAX_ATTEMPTS - 1}, last_error = coalesce(last_error, ${UNFINISHED}),
        not_before = now() + make_interval(secs => CASE WHEN last_error IS NULL THEN 600 ELSE 5 END)
      WHERE id = ANY(ARRAY(
        SELECT id FROM sessions
        WHERE failures > 0 AND failures >= ${MAX_ATTEMPTS} AND not_before <= now()
        FOR NO KEY UPDATE SKIP LOCKED))
      RETURNING id, last_error AS reason`);
  }

  /** A mere restart must not retry them: the session may be what caused it. */
  async retryIfUpgradedTo(version: string): Promise<void> {
    await this.database.run(sql`
      WITH upgrade AS (
        UPDATE team SET worker_version = ${version}
        WHERE worker_version IS DISTINCT FROM ${version} RETURNING id)
      UPDATE sessions SET revision = revision + 1, changed_at = now(), not_before = now()
      WHERE ${IS_SET_ASIDE} AND EXISTS (SELECT FROM upgrade)`);
  }
}
