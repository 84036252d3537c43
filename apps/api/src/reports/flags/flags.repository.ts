import type { Day, Filters, FlagList, FlagQuery, FlagSummary } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { Database } from '../../database/database';
import { allOf, sql } from '../../database/sql';
import type { Person } from '../../people/person';
import { FLAG_FIELDS, matching, PUBLIC_ID, REPO_OR_NULL } from '../fact-queries';
import { visibleTo } from '../visibility';

@Injectable()
export class FlagsRepository {
  constructor(private readonly database: Database) {}

  dearest(viewer: Person, query: FlagQuery): Promise<FlagList['flags']> {
    const { flag, limit, offset } = query;
    return this.database.rows(sql`
      SELECT ${FLAG_FIELDS}, ${PUBLIC_ID} AS session, agent, ${REPO_OR_NULL} AS repo,
        (SELECT native_id FROM session_facts WHERE session_id = flags.session_id) AS "sessionId"
      FROM flags WHERE ${allOf(visibleTo(viewer), matching(query), flag && sql`kind = ${flag}`)}
      ORDER BY usd DESC NULLS LAST, began_at DESC, session_id, position
      LIMIT ${limit} OFFSET ${offset}`);
  }

  /** Counts the flags from `since` on; those from before it are the previous period's. */
  kinds(filters: Filters, since: Day): Promise<FlagSummary['kinds']> {
    const isCurrent = sql`day >= ${since}`;
    return this.database.rows(sql`
      SELECT kind,
        count(*) FILTER (WHERE ${isCurrent}) AS count,
        count(*) FILTER (WHERE NOT ${isCurrent}) AS "previousCount",
        count(DISTINCT session_id) FILTER (WHERE ${isCurrent}) AS sessions,
        CASE WHEN bool_or(${isCurrent}) THEN sum(usd) FILTER (WHERE ${isCurrent}) ELSE 0 END AS usd
      FROM flags WHERE ${matching(filters)}
      GROUP BY kind ORDER BY bool_or(${isCurrent}) DESC, usd DESC NULLS LAST, kind`);
  }
}
