import type { Period } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { IS_PENDING } from '../../analysis/pending';
import { Database } from '../../database/database';
import { sql } from '../../database/sql';

@Injectable()
export class StatusRepository {
  constructor(private readonly database: Database) {}

  async pendingSessions(): Promise<number> {
    const { count } = await this.database.row<{ count: number }>(
      sql`SELECT count(*) FROM sessions WHERE ${IS_PENDING}`,
    );
    return count;
  }

  async history(): Promise<Period | null> {
    const [history] = await this.database.rows<Period>(sql`
      SELECT min(day) AS "from", max(day) AS "to" FROM usage_facts HAVING min(day) IS NOT NULL`);
    return history ?? null;
  }
}
