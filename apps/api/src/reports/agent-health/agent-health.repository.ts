import type { Day, SetAsideSession } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { IS_SET_ASIDE } from '../../analysis/pending';
import { Database } from '../../database/database';
import { sql } from '../../database/sql';
import type { Person } from '../../people/person';
import { type Uncounted, withSessionCount } from '../../rollups/number-list';
import { SESSION_IDS } from '../../rollups/rollup';
import { SPEND } from '../../rollups/rollups';
import { visibleTo } from '../../visibility/visible-sessions';
import { IS_PERSON } from '../fact-queries';
import { type Admitted, factsBy } from '../folding';
import type { SampledSource } from './reading';

/** For each agent, so that a busy one cannot crowd out the others. */
const LATEST_SOURCES = 500;

export interface Activity {
  agents: { agent: string; sessions: number; lastDay: Day }[];
  unpriced: { agent: string; name: string; count: number }[];
}

const SET_ASIDE_LISTED = 20;

@Injectable()
export class AgentHealthRepository {
  constructor(private readonly database: Database) {}

  /** It hops along an index from agent to agent, so the number of sources does not matter. */
  latestSources(): Promise<SampledSource[]> {
    return this.database.rows(sql`
      WITH RECURSIVE agents (name) AS (
        SELECT min(agent) FROM sources
        UNION ALL
        SELECT (SELECT min(agent) FROM sources WHERE agent > name) FROM agents WHERE name IS NOT NULL)
      SELECT agent, format, adapter_version AS "adapterVersion", tally - 'bookkeeping' AS tally,
        CASE WHEN ${IS_PERSON} THEN person_id END AS person
      FROM agents, LATERAL (
        SELECT * FROM sources WHERE agent = name ORDER BY heard_at DESC LIMIT ${LATEST_SOURCES}
      ) AS latest`);
  }

  activity(filters: Admitted): Promise<Activity> {
    return this.database.snapshot(async (snapshot) => {
      const facts = await factsBy(snapshot, SPEND, filters, ['agent', 'model'], ['day']);
      const agents = await snapshot.rows<Uncounted<Activity['agents'][number]>>(sql`
        SELECT agent, ${SESSION_IDS} AS sessions, max(day) AS "lastDay" FROM ${facts} GROUP BY agent`);
      return {
        agents: agents.map(withSessionCount),
        unpriced: await snapshot.rows(sql`
          SELECT agent, model AS name, sum(unpriced_requests) AS count
          FROM ${facts} WHERE unpriced_requests > 0 GROUP BY agent, model`),
      };
    });
  }

  setAsideFor(viewer: Person): Promise<SetAsideSession[]> {
    return this.database.rows(sql`
      SELECT header ->> 'agent' AS agent, header ->> 'nativeId' AS "sessionId", last_error AS reason
      FROM (SELECT id AS session_id, * FROM sessions WHERE ${IS_SET_ASIDE}) AS set_aside
      WHERE ${visibleTo(viewer)} ORDER BY changed_at DESC LIMIT ${SET_ASIDE_LISTED}`);
  }
}
