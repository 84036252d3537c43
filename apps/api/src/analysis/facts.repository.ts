import { Injectable } from '@nestjs/common';
import { Database } from '../database/database';
import { END_IF_ABANDONED } from '../database/locks';
import { type Columns, type Sql, sql, together, unnest } from '../database/sql';
import { saveOutlines } from '../search/outline-rows';
import { deleteFacts, insertFacts, type SessionFindings } from './fact-tables';

/** What was found in a session, as of when, and how long it should now be left alone. */
export interface Analysis extends SessionFindings {
  revision: number;
  epoch: number;
  restSeconds: number;
  /** The time of its last record. Null when nothing is left to expire. */
  liveUntil: number | null;
}

const STAMP_COLUMNS: Columns<Analysis> = {
  session_id: ['int', ({ sessionId }) => sessionId],
  revision: ['int', ({ revision }) => revision],
  epoch: ['int', ({ epoch }) => epoch],
  rest_seconds: ['float8', ({ restSeconds }) => restSeconds],
  live_until: ['bigint', ({ liveUntil }) => liveUntil],
};

@Injectable()
export class FactsRepository {
  constructor(private readonly database: Database) {}

  /** Replaces a session's facts and flags, unless a later analysis has already done so. */
  async replace(analysis: Analysis): Promise<void> {
    await this.write([analysis], sql``);
  }

  /**
   * Does the same for many sessions in one transaction, and returns the analyses that it left out.
   * It passes over a locked session: to wait for one while holding others could deadlock with ingest.
   */
  replaceUnlessLocked(analyses: readonly Analysis[]): Promise<Analysis[]> {
    return this.write(analyses, sql`SKIP LOCKED`);
  }

  private write(analyses: readonly Analysis[], whenLocked: Sql): Promise<Analysis[]> {
    return this.database.transaction(async (transaction) => {
      // A crash can lose only the stamp and the facts together, which leaves the session pending.
      await transaction.run(
        sql`SELECT set_config('synchronous_commit', 'off', true), ${END_IF_ABANDONED}`,
      );

      // The lock also makes two analyses of one session write in turn.
      const stamped = await transaction.rows<{ id: number }>(sql`
        UPDATE sessions SET analysed_revision = given.revision, analysed_epoch = given.epoch,
          live_until = given.live_until, not_before = now() + make_interval(secs => rest_seconds),
          failures = 0, last_error = NULL
        FROM ${unnest(analyses, STAMP_COLUMNS)}
        WHERE id = session_id AND analysed_revision <= given.revision AND analysed_epoch <= given.epoch
          AND id = ANY(ARRAY(
            SELECT id FROM sessions WHERE id = ANY(${analyses.map(({ sessionId }) => sessionId)})
            FOR NO KEY UPDATE ${whenLocked}))
        RETURNING id`);
      const ids = stamped.map(({ id }) => id);
      const current = analyses.filter(({ sessionId }) => ids.includes(sessionId));

      if (current.length > 0) {
        const outlines = current.map(({ sessionId, findings }) => ({
          sessionId,
          outline: findings.outline,
        }));
        await transaction.run(together(deleteFacts(ids)));
        await transaction.run(together([...insertFacts(current), saveOutlines(outlines)]));
      }
      return analyses.filter((analysis) => !current.includes(analysis));
    });
  }
}
