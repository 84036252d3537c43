import { Injectable } from '@nestjs/common';
import { Database } from '../database/database';
import { type Sql, sql } from '../database/sql';
import { MAX_ATTEMPTS } from './failures.repository';
import { IS_CHANGED, IS_OUTDATED, IS_PENDING } from './pending';

/**
 * An attempt counts as failed until it has succeeded, since a session that kills its worker leaves
 * no other trace. The lease doubles with each, in case the analysis is only slow.
 */
const BEGIN_ATTEMPT = sql`failures = failures + 1, last_error = NULL,
  not_before = now() + make_interval(secs => 15 * 2 ^ failures)`;

const IS_SOUND = sql`failures = 0`;

/** What one lease holds at most, unless its first session alone is larger: a moment's work. */
const LEASE_LIMITS = { sessions: 32, records: 10_000 };

/** Which sessions need analysis, and when each may have it. A lease hides one from other workers. */
@Injectable()
export class BacklogRepository {
  constructor(private readonly database: Database) {}

  /** Null if every live session is up to date, or left to the sweep after a failure. */
  async millisecondsUntilLiveIsDue(): Promise<number | null> {
    const [next] = await this.database.rows<{ wait: number }>(sql`
      SELECT greatest(0, ceil(extract(epoch FROM not_before - now()) * 1000)) AS wait
      FROM sessions WHERE is_live AND ${IS_CHANGED}
        AND (${IS_SOUND} OR (last_error IS NULL AND not_before > now()))
      ORDER BY not_before LIMIT 1`);
    return next?.wait ?? null;
  }

  leaseLive(): Promise<number[]> {
    return this.leaseWhere(sql`is_live AND ${IS_CHANGED} AND ${IS_SOUND}`, sql`not_before`);
  }

  /** Live sessions come first, then history as it arrived. */
  lease(limit?: number): Promise<number[]> {
    return this.leaseWhere(
      sql`${IS_CHANGED} AND ${IS_SOUND}`,
      sql`is_live DESC, not_before`,
      limit,
    );
  }

  leaseOutdated(): Promise<number[]> {
    const isOnlyOutdated = sql`${IS_OUTDATED} AND NOT ${IS_CHANGED} AND ${IS_SOUND}`;
    return this.leaseWhere(isOnlyOutdated, sql`analysed_epoch`);
  }

  /** One at a time, so that a session that kills its worker takes no other with it twice. */
  leaseRetry(): Promise<number[]> {
    const mayRetry = sql`failures > 0 AND failures < ${MAX_ATTEMPTS} AND ${IS_PENDING}`;
    return this.leaseWhere(mayRetry, sql`is_live DESC, not_before`, 1);
  }

  /**
   * Leases analysed sessions that were last active before the horizon. Old history that is still
   * arriving is left to arrive whole, but what came before the retention was set need not wait.
   */
  leaseExpired(horizon: number, limit: number): Promise<number[]> {
    const hasArrived = sql`changed_at <
      greatest(now() - interval '10 minutes', (SELECT retention_set_at FROM team))`;
    const isAnalysed = sql`NOT ${IS_PENDING} AND ${IS_SOUND}`;
    const isExpired = sql`live_until < ${horizon} AND ${isAnalysed} AND ${hasArrived}`;
    const lease = sql`not_before = now() + interval '30 seconds'`;
    return this.leaseWhere(isExpired, sql`live_until`, limit, lease);
  }

  /**
   * `order` is that of the condition's index, so that no backlog is too long to page through. The
   * running sum takes the rows in that order too. In any other, a lease would still be in bounds.
   */
  private async leaseWhere(
    condition: Sql,
    order: Sql,
    limit = LEASE_LIMITS.sessions,
    lease = BEGIN_ATTEMPT,
  ): Promise<number[]> {
    const leased = await this.database.rows<{ id: number }>(sql`
      UPDATE sessions SET ${lease}
      WHERE id = ANY(ARRAY(
        SELECT id FROM (
          SELECT id, row_number() OVER so_far AS place, sum(size_bound) OVER so_far AS records
          FROM (
            SELECT id, size_bound FROM sessions WHERE ${condition} AND not_before <= now()
            ORDER BY ${order} LIMIT ${limit} FOR NO KEY UPDATE SKIP LOCKED) AS due
          WINDOW so_far AS (ROWS UNBOUNDED PRECEDING)) AS counted
        WHERE place = 1 OR records <= ${LEASE_LIMITS.records}))
      RETURNING id`);
    return leased.map(({ id }) => id);
  }
}
