import type { Flag, SessionList, SessionQuery, SessionSummary } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { Database } from '../../database/database';
import { allOf, type Sql, sql } from '../../database/sql';
import type { Person } from '../../people/person';
import {
  FLAG_FIELDS,
  isoTime,
  matching,
  type ModelTotals,
  PUBLIC_ID,
  REPO_OR_NULL,
  TOTALS,
} from '../fact-queries';
import { visibleTo } from '../visibility';

const ORDERS: Record<SessionQuery['sort'], Sql> = {
  recent: sql`last_active_at`,
  cost: sql`usd`,
  context: sql`peak_context`,
  flags: sql`flag_count`,
};

const OF_THIS_SESSION = sql`session_id = session_facts.session_id`;

/** Selects a SessionSummary from `session_facts`. */
const SUMMARY_FIELDS = sql`
  ${PUBLIC_ID} AS id, native_id AS "sessionId", agent, ${REPO_OR_NULL} AS repo, branch,
  client_version AS "clientVersion", model,
  ${isoTime('started_at')} AS "startedAt", ${isoTime('last_active_at')} AS "lastActiveAt",
  (SELECT to_json(sums) FROM (SELECT ${TOTALS} FROM usage_facts WHERE ${OF_THIS_SESSION}) AS sums)
    AS total,
  prompts, tool_calls AS "toolCalls", subagents, inherited_requests AS "inheritedRequests",
  startup_context AS "startupContext", peak_context AS "peakContext", flag_count AS "flagCount"`;

@Injectable()
export class SessionsRepository {
  constructor(private readonly database: Database) {}

  list(viewer: Person, query: SessionQuery): Promise<SessionList> {
    const { flag, sort, limit, offset } = query;
    const listed = allOf(
      visibleTo(viewer),
      sql`EXISTS (SELECT FROM usage_facts WHERE ${OF_THIS_SESSION} AND ${matching(query)})`,
      flag && sql`EXISTS (SELECT FROM flags WHERE ${OF_THIS_SESSION} AND kind = ${flag})`,
    );
    return this.database.snapshot(async (snapshot) => ({
      sessions: await snapshot.rows<SessionSummary>(sql`
        SELECT ${SUMMARY_FIELDS} FROM session_facts WHERE ${listed}
        ORDER BY ${ORDERS[sort]} DESC NULLS LAST, last_active_at DESC, session_id
        LIMIT ${limit} OFFSET ${offset}`),
      ...(await snapshot.row<{ total: number }>(
        sql`SELECT count(*) AS total FROM session_facts WHERE ${listed}`,
      )),
    }));
  }

  find(
    viewer: Person,
    publicId: string,
  ): Promise<{ summary: SessionSummary; models: ModelTotals[]; flags: Flag[] } | null> {
    const own = sql`session_id = (SELECT id FROM sessions WHERE public_id = ${publicId})`;
    return this.database.snapshot(async (snapshot) => {
      const [summary] = await snapshot.rows<SessionSummary>(
        sql`SELECT ${SUMMARY_FIELDS} FROM session_facts WHERE ${own} AND ${visibleTo(viewer)}`,
      );
      if (!summary) return null;
      return {
        summary,
        models: await snapshot.rows<ModelTotals>(sql`
          SELECT model, ${TOTALS} FROM usage_facts WHERE ${own}
          GROUP BY model ORDER BY usd DESC NULLS LAST, model`),
        flags: await snapshot.rows<Flag>(
          sql`SELECT ${FLAG_FIELDS} FROM flags WHERE ${own} ORDER BY began_at, position`,
        ),
      };
    });
  }
}
