import type { Period } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { IS_CHANGED, IS_SET_ASIDE } from '../analysis/pending';
import { Database } from '../database/database';
import { type Sql, sql } from '../database/sql';

const HAS_NEWS = sql`revision > exported_revision`;

const IS_WAITING = sql`(${HAS_NEWS} OR due_at <= now())`;

/** Found through two indexes, since this is asked every few seconds however long history is. */
const UNFINISHED = sql`(
  SELECT * FROM sessions LEFT JOIN span_exports ON session_id = id
  WHERE id = ANY(ARRAY(
    SELECT id FROM sessions WHERE ${HAS_NEWS}
    UNION ALL SELECT session_id FROM span_exports WHERE due_at IS NOT NULL))) AS unfinished`;

/** A live session changes all the time, and is read whole at each look. */
const HAS_RESTED = sql`
  (looked_at IS NULL OR looked_at < now() - interval '10 seconds' OR due_at <= now())`;

/** While a person's history pours in, a fork's origin or a subagent's parent may be next. */
const HAS_SETTLED = sql`(
  received_at < now() - interval '10 minutes' OR person_id NOT IN (
    SELECT person_id FROM sessions WHERE received_at > now() - interval '10 seconds'))`;

const IS_PAUSED = sql`EXISTS (SELECT FROM span_exporter WHERE paused_until > now())`;

export interface Backlog {
  waitingSessions: number;
  refusedSessions: number;
  lagSeconds: number;
}

/** Which sessions may have spans to send. */
@Injectable()
export class ProgressRepository {
  constructor(private readonly database: Database) {}

  /** Analysed sessions only, so that their flags go with them. One that failed goes to the back. */
  async due(limit: number): Promise<number[]> {
    const rows = await this.database.rows<{ id: number }>(sql`
      SELECT id FROM ${UNFINISHED}
      WHERE NOT ${IS_PAUSED} AND ${IS_WAITING} AND NOT ${IS_CHANGED} AND ${HAS_RESTED}
        AND ${HAS_SETTLED} AND NOT ${IS_SET_ASIDE}
      ORDER BY coalesce(looked_at, changed_at) LIMIT ${limit}`);
    return rows.map(({ id }) => id);
  }

  /** A day wider at each end, for time zones. */
  async activeIn({ from, to }: Period): Promise<number[]> {
    const rows = await this.database.rows<{ id: number }>(sql`
      SELECT id FROM sessions LEFT JOIN session_facts ON session_id = id
      WHERE ${IS_CHANGED} OR (started_at < ${to}::date + 2 AND last_active_at >= ${from}::date - 1)
      ORDER BY started_at, id`);
    return rows.map(({ id }) => id);
  }

  backlog(): Promise<Backlog> {
    const since = sql`least(due_at, CASE WHEN ${HAS_NEWS} THEN changed_at END)`;
    return this.database.row(sql`
      SELECT count(*) FILTER (WHERE ${IS_WAITING}) AS "waitingSessions",
        count(*) FILTER (WHERE refusals > 0) AS "refusedSessions",
        greatest(0, extract(epoch FROM now() - min(${since}))) AS "lagSeconds"
      FROM ${UNFINISHED}`);
  }

  /** All that was ready has been sent. */
  async finish(sessionId: number, revision: number, nextAt: number | null): Promise<void> {
    const dueAt = nextAt === null ? null : new Date(nextAt);
    await this.update(sessionId, sql`due_at = ${dueAt}, refusals = 0`);
    await this.advance(sessionId, sql`${revision}`);
  }

  /** It stays due, and its lag goes on growing. */
  keepWaiting(sessionId: number): Promise<void> {
    const changedAt = sql`(SELECT changed_at FROM sessions WHERE id = session_id)`;
    return this.update(
      sessionId,
      sql`due_at = CASE WHEN due_at <= now() THEN due_at ELSE ${changedAt} END`,
    );
  }

  /** Each refusal doubles the wait, from half a minute up to six hours. */
  async setAside(sessionId: number): Promise<void> {
    await this.update(
      sessionId,
      sql`refusals = refusals + 1,
        due_at = now() + make_interval(secs => least(21600, 30 * 2 ^ least(refusals, 10)))`,
    );
    await this.advance(sessionId, sql`analysed_revision`);
  }

  /** Does nothing if the session is gone. */
  async begin(sessionId: number): Promise<void> {
    await this.database.run(sql`
      INSERT INTO span_exports (session_id) SELECT id FROM sessions WHERE id = ${sessionId}
      ON CONFLICT DO NOTHING`);
  }

  /** Only once `due_at` is stored, or a crash in between would forget what is held back. */
  private async advance(sessionId: number, revision: Sql): Promise<void> {
    await this.database.run(
      sql`UPDATE sessions SET exported_revision = ${revision} WHERE id = ${sessionId}`,
    );
  }

  private async update(sessionId: number, assignments: Sql): Promise<void> {
    await this.database.run(sql`
      UPDATE span_exports SET looked_at = now(), ${assignments} WHERE session_id = ${sessionId}`);
  }
}
