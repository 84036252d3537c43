import type { Filters, Period, PeriodCoverage } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { Database } from '../../database/database';
import { sql } from '../../database/sql';
import { matching } from '../fact-queries';

/** A team knows who has just joined, so the spend of fewer would have a name on it. */
const SMALLEST_ANONYMOUS_GROUP = 3;

@Injectable()
export class CoverageRepository {
  constructor(private readonly database: Database) {}

  reporting(
    filters: Filters & Period,
  ): Promise<Omit<PeriodCoverage, keyof Period | 'coveredDays'>> {
    return this.database.row(sql`
      SELECT count(*) AS people,
        count(*) FILTER (WHERE is_new) AS "newPeople",
        CASE WHEN count(*) FILTER (WHERE is_new) >= ${SMALLEST_ANONYMOUS_GROUP}
          THEN sum(usd) FILTER (WHERE is_new) END AS "newPeopleUsd",
        sum(unpriced) / nullif(sum(requests), 0) AS "unpricedShare"
      FROM (
        SELECT sum(usd) AS usd, sum(requests) AS requests, sum(unpriced_requests) AS unpriced,
          (SELECT min(day) FROM usage_facts WHERE person_id = facts.person_id) >= ${filters.from}
            AS is_new
        FROM usage_facts AS facts WHERE ${matching(filters)} GROUP BY person_id
      ) AS people`);
  }
}
