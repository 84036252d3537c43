import {
  type BranchSpend,
  type Day,
  type Dimension,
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
import { Database } from '../../database/database';
import { type Sql, sql } from '../../database/sql';
import { matching, REPO_OR_NULL, TOTALS, USD } from '../fact-queries';

const COLUMNS: Record<Dimension, Sql> = { model: sql`model`, agent: sql`agent`, repo: sql`repo` };

export interface DailyTotals extends Totals {
  day: Day;
  repo: string | null;
  agent: string;
  model: string;
}

/** Each group of `columns` as `fields` and GroupTotals, dearest first. */
function groups(filters: Filters & Period, columns: Sql, fields: Sql): Sql {
  const before = { ...filters, ...periodBefore(filters) };
  // Arrays match where both hold a null, which columns do not. A group without usage before cost
  // nothing then, whereas usage without a price cost an unknown amount.
  return sql`
    WITH previous AS (
      SELECT ARRAY[${columns}] AS key, ${USD} AS previous_usd
      FROM usage_facts WHERE ${matching(before)} GROUP BY ${columns}
    )
    SELECT ${fields}, input, output, "cacheRead", "cacheWrite", requests, usd, "unpricedRequests",
      sessions, CASE WHEN key IS NULL THEN 0 ELSE previous_usd END AS "previousUsd"
    FROM (
      SELECT ${columns}, ${TOTALS}, count(DISTINCT session_id) AS sessions
      FROM usage_facts WHERE ${matching(filters)} GROUP BY ${columns}
    ) AS current
    LEFT JOIN previous ON key = ARRAY[${columns}]
    ORDER BY usd DESC NULLS LAST, requests DESC, ${columns}`;
}

@Injectable()
export class SpendRepository {
  constructor(private readonly database: Database) {}

  totals(filters: Filters): Promise<Totals & { sessions: number; people: number }> {
    return this.database.row(sql`
      SELECT ${TOTALS}, count(DISTINCT session_id) AS sessions, count(DISTINCT person_id) AS people
      FROM usage_facts WHERE ${matching(filters)}`);
  }

  /** The facts of sessions that pay for nothing have no model, and so belong to no model's group. */
  async breakdown(filters: GroupedFilters & Period): Promise<SpendBreakdown['rows']> {
    const column = COLUMNS[filters.by];
    const rows = await this.database.rows<GroupTotals & { name: string | null }>(
      groups(filters, column, sql`${column} AS name`),
    );
    return rows.flatMap(({ name, ...totals }) => (name === null ? [] : { name, ...totals }));
  }

  branches(filters: PagedFilters & Period): Promise<BranchSpend> {
    const all = groups(filters, sql`repo, branch`, sql`${REPO_OR_NULL} AS repo, branch`);
    return this.database.snapshot(async (snapshot) => ({
      rows: await snapshot.rows<BranchSpend['rows'][number]>(
        sql`${all} LIMIT ${filters.limit} OFFSET ${filters.offset}`,
      ),
      ...(await snapshot.row<{ total: number }>(sql`
        SELECT count(*) AS total
        FROM (SELECT DISTINCT repo, branch FROM usage_facts WHERE ${matching(filters)}) AS branches`)),
    }));
  }

  versions(filters: Filters & Period): Promise<VersionSpend['rows']> {
    return this.database.rows(
      groups(filters, sql`agent, client_version`, sql`agent, client_version AS "clientVersion"`),
    );
  }

  /** Leaves out the groups and days on which nothing had a price. */
  dailyUsd(filters: GroupedFilters): Promise<{ name: string; day: Day; usd: number }[]> {
    return this.database.rows(sql`
      SELECT ${COLUMNS[filters.by]} AS name, day, sum(usd) AS usd
      FROM usage_facts WHERE ${matching(filters)} AND model IS NOT NULL AND usd IS NOT NULL
      GROUP BY name, day ORDER BY name`);
  }

  dailyTotals(filters: Filters): Promise<DailyTotals[]> {
    return this.database.rows(sql`
      SELECT day, ${REPO_OR_NULL} AS repo, agent, model, ${TOTALS}
      FROM usage_facts WHERE ${matching(filters)} AND model IS NOT NULL
      GROUP BY day, repo, agent, model ORDER BY day, repo, agent, model`);
  }
}
