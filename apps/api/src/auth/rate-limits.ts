import { t } from '@burnwhy/messages';
import { Injectable } from '@nestjs/common';
import { Database } from '../database/database';
import { sql } from '../database/sql';
import { TooManyRequestsException } from '../http/too-many-requests';
import { hashOf } from '../tokens/secrets';

const WINDOW_MINUTES = 15;

export interface Limit {
  /** What is counted. It is stored hashed: people type passwords into the wrong field. */
  key: string;
  max: number;
}

/** Counts in PostgreSQL, so that a limit holds across processes and restarts. */
@Injectable()
export class RateLimits {
  constructor(private readonly database: Database) {}

  /** Counts one attempt against each limit in turn, and stops at the first that is used up. */
  async spend(...limits: Limit[]): Promise<void> {
    await this.database.run(sql`
      DELETE FROM attempts
      WHERE key IN (SELECT key FROM attempts WHERE resets_at <= now() FOR UPDATE SKIP LOCKED)`);
    for (const { key, max } of limits) {
      const { count, seconds } = await this.database.row<{ count: number; seconds: number }>(sql`
        INSERT INTO attempts (key, count, resets_at)
        VALUES (${hashOf(key)}, 1, now() + make_interval(mins => ${WINDOW_MINUTES}))
        ON CONFLICT (key) DO UPDATE SET count = attempts.count + 1
        RETURNING count, greatest(1, ceil(extract(epoch FROM resets_at - now())))::int AS seconds`);
      if (count <= max) continue;
      const minutes = Math.ceil(seconds / 60);
      throw new TooManyRequestsException(
        t('Too many attempts. Try again in {minutes, plural, one {# minute} other {# minutes}}.', {
          minutes,
        }),
        seconds,
      );
    }
  }

  /** Only failures count. Each is paid for beforehand, so that guesses sent at once gain nothing. */
  async guess<Result>(limits: Limit[], attempt: () => Promise<Result>): Promise<Result> {
    await this.spend(...limits);
    const result = await attempt();
    for (const { key } of limits) {
      await this.database.run(sql`
        UPDATE attempts SET count = count - 1 WHERE key = ${hashOf(key)} AND count > 0`);
    }
    return result;
  }
}
