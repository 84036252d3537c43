import type { Filters, Period, PeriodCoverage } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { Database } from '../../database/database';
import { sql } from '../../database/sql';
import { matching } from '../fact-queries';

@Injectable()
export class CoverageRepository {
  constructor(private readonly database: Database) {}

  reporting(
    filters: Filters & Period,
  ): Promise<Omit<PeriodCoverage, keyof Period | 'coveredDays'>> {
    return this.database.row(sql`
      SELECT count(*) AS people,
        count(*) FILTER (WHERE is_new) AS "newPeople",
        coalesce(sum(usd) FILTER (WHERE is_new), 0) AS "newPeopleUsd",
        sum(unpriced) / nullif(sum(requests), 0) AS "unpricedShare"
      FROM (
        SELECT sum(usd) AS usd, sum(requests) AS requests, sum(unpriced_requests) AS unpriced,
          (SELECT min(day) FROM usage_facts WHERE person_id = facts.person_id) >= ${filters.from}
            AS is_new
        FROM usage_facts AS facts WHERE ${matching(filters)} GROUP BY person_id
      ) AS people`);
  }
}
