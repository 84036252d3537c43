import {
  type BranchSpend,
  type Day,
  type Filters,
  type GroupedFilters,
  type GroupTotals,
  type PagedFilters,
  type Period,
  periodBefore,
  type SpendBreakdown,
  type Totals,
  type VersionSpend,
} from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { Database, type Queries } from '../../database/database';
import { raw, type Sql, sql } from '../../database/sql';
import { countIds, type Uncounted, withSessionCount } from '../../rollups/number-list';
import { SESSION_IDS } from '../../rollups/rollup';
import { SPEND, WORKERS } from '../../rollups/rollups';
import { summed } from '../../rollups/summed';
import { countPeople, REPO_OR_NULL, TOTALS, USD } from '../fact-queries';
import { type Admitted, factsBy, type Grouping, keyOf } from '../folding';

export interface DailyTotals extends Totals {
  day: Day;
  repo: string | null;
  agent: string;
  model: string;
}

/** One group's dollars on each day that had any. */
export interface DailyUsd {
  name: string;
  /** Counted from the first day of the period. */
  offsets: number[];
  usd: number[];
}

const BRANCH: Grouping = ['repo', 'branch'];

/** Each group as `fields` and GroupTotals, dearest first. */
async function groups<Fields extends object>(
  snapshot: Queries,
  filters: Admitted<Period>,
  { grouping, fields, only = sql`true` }: { grouping: Grouping; fields: Sql; only?: Sql },
): Promise<(Fields & GroupTotals)[]> {
  const columns = raw(grouping.join(', '));
  const before = await factsBy(snapshot, SPEND, { ...filters, ...periodBefore(filters) }, grouping);
  // A group without usage before cost nothing then, whereas usage without a price cost an unknown amount.
  const rows = await snapshot.rows<Fields & Uncounted<GroupTotals>>(sql`
    WITH previous AS (
      SELECT ${keyOf(grouping)} AS key, ${USD} AS previous_usd
      FROM ${before} WHERE ${only} GROUP BY ${columns}
    )
    SELECT ${fields}, input, output, "cacheRead", "cacheWrite", requests, usd, "unpricedRequests",
      sessions, CASE WHEN key IS NULL THEN 0 ELSE previous_usd END AS "previousUsd"
    FROM (
      SELECT ${columns}, ${TOTALS}, ${SESSION_IDS} AS sessions
      FROM ${await factsBy(snapshot, SPEND, filters, grouping)} WHERE ${only} GROUP BY ${columns}
    ) AS current
    LEFT JOIN previous ON key = ${keyOf(grouping)}
    ORDER BY usd DESC NULLS LAST, requests DESC, ${columns}`);
  return rows.map((row) => ({ ...row, sessions: countIds(row.sessions) }));
}

@Injectable()
export class SpendRepository {
  constructor(private readonly database: Database) {}

  totals(filters: Filters): Promise<Totals & { sessions: number; people: number }> {
    return this.database.snapshot(async (snapshot) =>
      withSessionCount(
        await snapshot.row<Uncounted<Totals> & { people: number }>(sql`
          SELECT ${TOTALS}, ${SESSION_IDS} AS sessions,
            ${countPeople(await summed(snapshot, WORKERS, filters))} AS people
          FROM ${await summed(snapshot, SPEND, filters)}`),
      ),
    );
  }

  /** The facts of sessions that pay for nothing have no model, and so belong to no model's group. */
  breakdown(filters: Admitted<GroupedFilters & Period>): Promise<SpendBreakdown['rows']> {
    const column = raw(filters.by);
    return this.database.snapshot((snapshot) =>
      groups(snapshot, filters, {
        grouping: [filters.by],
        fields: sql`${column} AS name`,
        only: sql`${column} IS NOT NULL`,
      }),
    );
  }

  /** Branches are many, so they are ranked first, and only those on the page get every figure. */
  branches(filters: Admitted<PagedFilters & Period>): Promise<BranchSpend> {
    return this.database.snapshot(async (snapshot) => {
      const { total, page } = await snapshot.row<{ total: number; page: string[] }>(sql`
        WITH branches AS (
          SELECT repo, branch, ${USD} AS usd, sum(requests) AS requests
          FROM ${await factsBy(snapshot, SPEND, filters, BRANCH)} GROUP BY repo, branch)
        SELECT (SELECT count(*) FROM branches) AS total, ARRAY(
          SELECT ${keyOf(BRANCH)} FROM branches
          ORDER BY usd DESC NULLS LAST, requests DESC, repo, branch
          LIMIT ${filters.limit} OFFSET ${filters.offset}) AS page`);
      const rows: BranchSpend['rows'] = await groups(snapshot, filters, {
        grouping: BRANCH,
        fields: sql`${REPO_OR_NULL} AS repo, branch`,
        only: sql`${keyOf(BRANCH)} = ANY(${page})`,
      });
      return { rows, total };
    });
  }

  versions(filters: Admitted<Period>): Promise<VersionSpend['rows']> {
    return this.database.snapshot((snapshot) =>
      groups(snapshot, filters, {
        grouping: ['agent', 'client_version'],
        fields: sql`agent, client_version AS "clientVersion"`,
      }),
    );
  }

  /** Dearest first. Leaves out the groups and days on which nothing had a price. */
  dailyUsd(filters: Admitted<GroupedFilters & Period>): Promise<DailyUsd[]> {
    const column = raw(filters.by);
    return this.database.snapshot(async (snapshot) =>
      snapshot.rows(sql`
        SELECT name, json_agg(day - ${filters.from}::date) AS offsets, json_agg(usd) AS usd
        FROM (
          SELECT ${column} AS name, day, sum(usd) AS usd
          FROM ${await factsBy(snapshot, SPEND, filters, [filters.by], ['day'])}
          WHERE usd > 0 OR (usd = 0 AND requests > unpriced_requests) GROUP BY name, day) AS days
        GROUP BY name ORDER BY sum(usd) DESC, name`),
    );
  }

  dailyTotals(filters: Admitted): Promise<DailyTotals[]> {
    return this.database.snapshot(async (snapshot) =>
      snapshot.rows(sql`
        SELECT day, ${REPO_OR_NULL} AS repo, agent, model, ${TOTALS}
        FROM ${await factsBy(snapshot, SPEND, filters, ['day', 'repo', 'agent', 'model'])}
        WHERE model IS NOT NULL
        GROUP BY day, repo, agent, model ORDER BY day, repo, agent, model`),
    );
  }
}
