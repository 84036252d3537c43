import type { Day, Dimension, Filters, GroupedFilters, Totals } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { Database } from '../../database/database';
import { type Sql, sql } from '../../database/sql';
import { matching, TOTALS } from '../fact-queries';

const COLUMNS: Record<Dimension, Sql> = { model: sql`model`, agent: sql`agent`, repo: sql`repo` };

/** The facts of sessions that pay for nothing have no model, and so belong to no model's group. */
function groupedFacts(filters: GroupedFilters): Sql {
  return sql`usage_facts WHERE ${matching(filters)} AND ${COLUMNS[filters.by]} IS NOT NULL`;
}

@Injectable()
export class SpendRepository {
  constructor(private readonly database: Database) {}

  totals(filters: Filters): Promise<Totals & { sessions: number; people: number }> {
    return this.database.row(sql`
      SELECT ${TOTALS}, count(DISTINCT session_id) AS sessions, count(DISTINCT person_id) AS people
      FROM usage_facts WHERE ${matching(filters)}`);
  }

  /** Dearest first. */
  groups(filters: GroupedFilters): Promise<(Totals & { name: string; sessions: number })[]> {
    return this.database.rows(sql`
      SELECT ${COLUMNS[filters.by]} AS name, ${TOTALS}, count(DISTINCT session_id) AS sessions
      FROM ${groupedFacts(filters)}
      GROUP BY name ORDER BY usd DESC NULLS LAST, requests DESC, name`);
  }

  /** Leaves out the groups and days on which nothing had a price. */
  dailyUsd(filters: GroupedFilters): Promise<{ name: string; day: Day; usd: number }[]> {
    return this.database.rows(sql`
      SELECT ${COLUMNS[filters.by]} AS name, day, sum(usd) AS usd
      FROM ${groupedFacts(filters)} AND usd IS NOT NULL
      GROUP BY name, day ORDER BY name`);
  }
}
