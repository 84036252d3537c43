import { Injectable } from '@nestjs/common';
import { IS_CHANGED, IS_FAILING, IS_PENDING, IS_SET_ASIDE } from '../analysis/pending';
import { Database } from '../database/database';
import { sql } from '../database/sql';

export interface AnalysisLag {
  pendingSessions: number;
  failingSessions: number;
  setAsideSessions: number;
  lagSeconds: number;
}

@Injectable()
export class AnalysisLagRepository {
  constructor(private readonly database: Database) {}

  /** Read from the sessions, not the queue: they know of the jobs that it has lost too. */
  read(): Promise<AnalysisLag> {
    return this.database.row(sql`
      SELECT count(*) AS "pendingSessions",
        count(*) FILTER (WHERE ${IS_FAILING}) AS "failingSessions",
        (SELECT count(*) FROM sessions WHERE ${IS_SET_ASIDE}) AS "setAsideSessions",
        greatest(0, extract(epoch FROM now() - min(changed_at) FILTER (WHERE ${IS_CHANGED})))
          AS "lagSeconds"
      FROM sessions WHERE ${IS_PENDING}`);
  }
}
