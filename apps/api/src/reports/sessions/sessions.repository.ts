import type { Estimate, Score, SessionList, SessionQuery, SessionSummary } from '@burnwhy/contract';
import type { SpendSums } from '@burnwhy/costs';
import { Injectable } from '@nestjs/common';
import { Database } from '../../database/database';
import { allOf, type Sql, sql } from '../../database/sql';
import { labelledAs, labelsSeenBy } from '../../notes/note-queries';
import type { Person } from '../../people/person';
import { RECORDED_IN_THE_OPEN } from '../../visibility/open-sessions';
import { listedFor, ownerSeenBy, visibleTo } from '../../visibility/visible-sessions';
import { spendSums } from '../causes/cause-queries';
import {
  ESTIMATE,
  isoTime,
  type ModelTotals,
  PUBLIC_ID,
  REPO_OR_NULL,
  TOTALS,
} from '../fact-queries';
import { FLAG_FIELDS, type FlagRow, matchingFlags } from '../flags/flag-queries';
import { listingOf } from '../listing';
import { type Part, partsOf } from './session-parts';

interface StoredSession {
  summary: SessionSummary & { score: Score; open: boolean; estimated: Estimate | null };
  models: ModelTotals[];
  sums: SpendSums;
  flags: FlagRow[];
}

const ORDERS: Record<SessionQuery['sort'], Sql> = {
  recent: sql`last_active_at`,
  cost: sql`usd`,
  context: sql`peak_context`,
  flags: sql`"flagCount"`,
  part: sql`"partUsd"`,
};

const OF_THIS_SESSION = sql`session_id = session_facts.session_id`;

/** With the owner and labels, selects a SessionSummary from `session_facts`. */
const SUMMARY_FIELDS = sql`
  ${PUBLIC_ID} AS id, native_id AS "sessionId", agent, ${REPO_OR_NULL} AS repo, branch,
  client_version AS "clientVersion", model,
  ${isoTime('started_at')} AS "startedAt", ${isoTime('last_active_at')} AS "lastActiveAt",
  (SELECT to_json(sums) FROM (SELECT ${TOTALS} FROM usage_facts WHERE ${OF_THIS_SESSION}) AS sums)
    AS total,
  prompts, tool_calls AS "toolCalls", subagents, inherited_requests AS "inheritedRequests",
  startup_context AS "startupContext", peak_context AS "peakContext",
  (SELECT count(*) FROM flags WHERE ${OF_THIS_SESSION} AND ${matchingFlags({})}) AS "flagCount",
  (SELECT shared_at IS NOT NULL FROM sessions WHERE sessions.id = session_id) AS shared`;

function factsOf({ table, condition }: Part): Sql {
  return sql`${table} WHERE ${OF_THIS_SESSION} AND ${condition}`;
}

@Injectable()
export class SessionsRepository {
  constructor(private readonly database: Database) {}

  list(viewer: Person, query: SessionQuery): Promise<SessionList> {
    const { sort, limit, offset } = query;
    const parts = partsOf(query);
    const [figure] = parts;
    return this.database.snapshot(async (snapshot) => {
      const listed = allOf(
        await listedFor(snapshot, viewer, query.whose),
        labelledAs(viewer, query),
        ...parts.map((part) => sql`EXISTS (SELECT FROM ${factsOf(part)})`),
      );
      const { rows, total } = await listingOf(snapshot, 'session_facts', listed, query);
      const sessions = await snapshot.rows<SessionList['sessions'][number]>(sql`
        SELECT ${SUMMARY_FIELDS}, ${ownerSeenBy(viewer)} AS owner, ${labelsSeenBy(viewer)} AS labels,
          (SELECT ${figure.usd} FROM ${factsOf(figure)}) AS "partUsd"
        FROM ${rows}
        ORDER BY ${ORDERS[sort]} DESC NULLS LAST, last_active_at DESC, session_id
        LIMIT ${limit} OFFSET ${offset}`);
      return { sessions, total };
    });
  }

  find(viewer: Person, publicId: string): Promise<StoredSession | null> {
    const own = sql`session_id = (SELECT id FROM sessions WHERE public_id = ${publicId})`;
    return this.database.snapshot(async (snapshot) => {
      const [found] = await snapshot.rows<StoredSession['summary'] & { rowId: number }>(sql`
        SELECT ${SUMMARY_FIELDS}, ${ownerSeenBy(viewer)} AS owner, ${labelsSeenBy(viewer)} AS labels,
          score, session_id AS "rowId",
          (SELECT ${ESTIMATE} FROM usage_facts WHERE ${OF_THIS_SESSION}) AS estimated,
          EXISTS (SELECT FROM sessions WHERE sessions.id = session_id AND ${RECORDED_IN_THE_OPEN})
            AS open
        FROM session_facts WHERE ${own} AND ${visibleTo(viewer)}`);
      if (!found) return null;
      const { rowId, ...summary } = found;
      return {
        summary,
        models: await snapshot.rows<ModelTotals>(sql`
          SELECT model, ${TOTALS} FROM usage_facts WHERE ${own}
          GROUP BY model ORDER BY usd DESC NULLS LAST, model`),
        sums: await spendSums(snapshot, { sessionIds: [rowId], folding: null }),
        flags: await snapshot.rows<FlagRow>(
          sql`SELECT ${FLAG_FIELDS} FROM flags WHERE ${own} ORDER BY position`,
        ),
      };
    });
  }
}
