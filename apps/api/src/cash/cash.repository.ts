import type { Day, Filters, Period, Saving } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { Database } from '../database/database';
import { type Sql, sql } from '../database/sql';
import { IS_PERSON, matching } from '../reports/fact-queries';
import { type Admitted, factsBy } from '../reports/folding';
import { BILLING, CASH_SAVINGS } from '../rollups/rollups';
import { summed } from '../rollups/summed';
import { IS_COVERED } from './billing';
import type { Sides } from './sides';

export interface BilledDay {
  day: Day;
  perTokenUsd: number;
  coveredUsd: number;
}

const usdWhere = (condition: Sql): Sql => sql`coalesce(sum(usd) FILTER (WHERE ${condition}), 0)`;

const peopleWhere = (condition: Sql): Sql =>
  sql`count(DISTINCT person_id) FILTER (WHERE ${condition})`;

@Injectable()
export class CashRepository {
  constructor(private readonly database: Database) {}

  days(filters: Filters): Promise<BilledDay[]> {
    return this.database.snapshot(async (snapshot) =>
      snapshot.rows(sql`
        SELECT day, ${usdWhere(sql`NOT ${IS_COVERED}`)} AS "perTokenUsd",
          ${usdWhere(IS_COVERED)} AS "coveredUsd"
        FROM ${await summed(snapshot, BILLING, filters, ['day'])} GROUP BY day ORDER BY day`),
    );
  }

  sides(filters: Filters): Promise<Sides> {
    return this.database.snapshot(async (snapshot) =>
      snapshot.row(sql`
        SELECT count(DISTINCT person_id) AS everyone,
          ${peopleWhere(sql`has_seat`)} AS "withSeat",
          ${peopleWhere(sql`NOT has_seat`)} AS "withoutSeat",
          ${peopleWhere(sql`is_covered`)} AS covered,
          ${peopleWhere(sql`NOT is_covered`)} AS "perToken"
        FROM (
          SELECT DISTINCT person_id, has_seat, ${IS_COVERED} AS is_covered
          FROM ${await summed(snapshot, BILLING, filters, ['person_id'])}) AS sides
        WHERE ${IS_PERSON}`),
    );
  }

  /** A day costs its share of its own month, so that a whole month costs exactly the fee. */
  async seatFees({ from, to, agent, squad }: Filters & Period): Promise<number> {
    const { usd } = await this.database.row<{ usd: number }>(sql`
      SELECT round(coalesce(sum(
        monthly_usd / extract(day FROM date_trunc('month', day) + interval '1 month -1 day')), 0), 9) AS usd
      FROM (
        SELECT holder_id AS person_id, agent, monthly_usd, held::date AS day
        FROM seats JOIN seat_plans ON seat_plans.id = plan_id,
          generate_series(greatest(first_day, ${from}::date), least(last_day, ${to}::date), '1 day') AS held
      ) AS fees WHERE ${matching({ agent, squad })}`);
    return usd;
  }

  /** For each saving, the share of it that falls on work paid per token. */
  perTokenShares(
    filters: Admitted,
  ): Promise<(Pick<Saving, 'kind' | 'name'> & { share: number })[]> {
    return this.database.snapshot(async (snapshot) =>
      snapshot.rows(sql`
        SELECT kind, name, greatest(0, least(1, sum(saved_per_token) / sum(saved))) AS share
        FROM ${await factsBy(snapshot, CASH_SAVINGS, filters, ['kind', 'name'])}
        GROUP BY kind, name HAVING sum(saved) > 0`),
    );
  }
}
