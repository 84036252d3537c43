import type { Period, ServerStatus } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { IS_PENDING, IS_SET_ASIDE } from '../../analysis/pending';
import { Database } from '../../database/database';
import { sql } from '../../database/sql';

@Injectable()
export class StatusRepository {
  constructor(private readonly database: Database) {}

  backlog(): Promise<Pick<ServerStatus, 'pendingSessions' | 'setAsideSessions'>> {
    return this.database.row(sql`
      SELECT (SELECT count(*) FROM sessions WHERE ${IS_PENDING}) AS "pendingSessions",
        (SELECT count(*) FROM sessions WHERE ${IS_SET_ASIDE}) AS "setAsideSessions"`);
  }

  async history(): Promise<Period | null> {
    const [history] = await this.database.rows<Period>(sql`
      SELECT min(day) AS "from", max(day) AS "to" FROM usage_facts HAVING min(day) IS NOT NULL`);
    return history ?? null;
  }
}
