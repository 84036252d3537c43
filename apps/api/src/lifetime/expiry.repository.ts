import { Injectable } from '@nestjs/common';
import type { Expiry } from '../analysis/diagnosis';
import { saveExpiry } from '../analysis/expiry-rows';
import { Database } from '../database/database';
import { exclusively } from '../database/locks';
import { sql } from '../database/sql';
import { deleteOutlines } from '../search/outline-rows';

interface Seen {
  sessionId: number;
  personId: string;
  revision: number;
}

@Injectable()
export class ExpiryRepository {
  constructor(private readonly database: Database) {}

  /** Returns how many it deleted. It waits for no row, so it needs no person's lock. */
  deleteTexts(horizon: number, limit: number): Promise<number> {
    return this.database.run(sql`
      DELETE FROM texts WHERE ctid = ANY(ARRAY(
        SELECT ctid FROM texts WHERE at < ${horizon} LIMIT ${limit} FOR UPDATE SKIP LOCKED))`);
  }

  /** Puts an expiry in place of a session's records and text, unless it has changed meanwhile. */
  replaceRecords({ sessionId, personId, revision }: Seen, expiry: Expiry): Promise<void> {
    return exclusively(this.database, personId, async (transaction) => {
      // Raising the revision turns away another worker that has seen the same one.
      const claimed = await transaction.run(sql`
        UPDATE sessions SET revision = revision + 1, live_until = NULL, not_before = now()
        WHERE id = ${sessionId} AND revision = ${revision} AND analysed_revision = revision`);
      if (claimed === 0) return;
      await saveExpiry(transaction, sessionId, expiry);
      await transaction.run(sql`DELETE FROM records WHERE session_id = ${sessionId}`);
      await transaction.run(deleteOutlines([sessionId]));
      await transaction.run(
        sql`DELETE FROM texts WHERE session_id = ${sessionId} AND at <= ${expiry.until}`,
      );
    });
  }
}
