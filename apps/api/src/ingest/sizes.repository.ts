import type { SharedRecord } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { Database } from '../database/database';
import { SESSION_SIZE } from '../database/record-rows';
import { sql } from '../database/sql';

interface SessionSize {
  id: number;
  key: string;
  size: number;
}

@Injectable()
export class SizesRepository {
  constructor(private readonly database: Database) {}

  /** Those of a person's sessions that hold this many records. Few are ever worth counting. */
  async atLeast(size: number, personId: string, keys: readonly string[]): Promise<SessionSize[]> {
    const counted = await this.database.rows<SessionSize>(sql`
      SELECT id, key, ${SESSION_SIZE} AS size
      FROM sessions WHERE person_id = ${personId} AND key = ANY(${keys}) AND size_bound >= ${size}`);
    return counted.filter((session) => session.size >= size);
  }

  /** Stored records that have the key of one of these. */
  storedAmong(
    sessionId: number,
    records: readonly SharedRecord[],
  ): Promise<Pick<SharedRecord, 'key' | 'thread'>[]> {
    const matches = sql`session_id = ${sessionId} AND key = ANY(${records.map(({ key }) => key)})`;
    return this.database.rows(sql`
      SELECT key, thread FROM records WHERE ${matches}
      UNION ALL SELECT key, thread FROM requests WHERE ${matches}`);
  }
}
