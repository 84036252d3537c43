import { Injectable } from '@nestjs/common';
import { IS_CHANGED } from '../analysis/pending';
import { Database } from '../database/database';
import { sql } from '../database/sql';

@Injectable()
export class LiveLagRepository {
  constructor(private readonly database: Database) {}

  /**
   * Whether someone else's live session is overdue for analysis. With no worker running, holding
   * history back would help nobody.
   */
  async affectsOthersThan(personId: string): Promise<boolean> {
    const late = await this.database.rows(sql`
      SELECT FROM sessions
      WHERE ${IS_CHANGED} AND is_live AND person_id <> ${personId}
        AND not_before < now() - interval '3 seconds'
        AND (SELECT analyser_seen_at FROM team) > now() - interval '1 minute'
      LIMIT 1`);
    return late.length > 0;
  }
}
