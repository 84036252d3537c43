import { NO_REPO } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { Database } from '../database/database';
import { END_IF_ABANDONED } from '../database/locks';
import { type Columns, insert, raw, sql, together } from '../database/sql';
import { saveOutline } from '../search/outline-rows';
import { mapFactTables } from './fact-tables';
import type { Findings } from './findings';

/** Which session was analysed, as of when, and how long it should now be left alone. */
export interface Stamp {
  sessionId: number;
  personId: string;
  revision: number;
  epoch: number;
  restSeconds: number;
  /** The time of its last record. Null when nothing is left to expire. */
  liveUntil: number | null;
}

@Injectable()
export class FactsRepository {
  constructor(private readonly database: Database) {}

  /** Replaces a session's facts and flags, unless a later analysis has already done so. */
  replace(stamp: Stamp, findings: Findings): Promise<void> {
    const { session } = findings;
    const { sessionId, personId, revision, epoch, restSeconds, liveUntil } = stamp;
    const everywhere: Columns<unknown> = {
      session_id: ['int', () => sessionId],
      person_id: ['uuid', () => personId],
      agent: ['text', () => session.agent],
      repo: ['text', () => session.repo ?? NO_REPO],
    };
    const deletions = mapFactTables(
      findings,
      (table) => sql`DELETE FROM ${raw(table)} WHERE session_id = ${sessionId}`,
    );
    const insertions = mapFactTables(findings, (table, rows, columns) =>
      insert(table, rows, { ...everywhere, ...columns }),
    );

    return this.database.transaction(async (transaction) => {
      // A crash can lose only the stamp and the facts together, which leaves the session pending.
      await transaction.run(
        sql`SELECT set_config('synchronous_commit', 'off', true), ${END_IF_ABANDONED}`,
      );

      // This also locks the row, so two analyses of one session write in turn.
      const stamped = await transaction.run(sql`
        UPDATE sessions SET analysed_revision = ${revision}, analysed_epoch = ${epoch},
          live_until = ${liveUntil},
          not_before = now() + make_interval(secs => ${restSeconds}), failures = 0, last_error = NULL
        WHERE id = ${sessionId} AND analysed_revision <= ${revision} AND analysed_epoch <= ${epoch}`);
      if (stamped === 0) return;

      await transaction.run(together(deletions));
      await transaction.run(together([...insertions, saveOutline(sessionId, findings.outline)]));
    });
  }
}
