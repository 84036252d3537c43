import { type Period, type PeriodCoverage, SMALLEST_ANONYMOUS_GROUP } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { Database } from '../../database/database';
import { sql } from '../../database/sql';
import { SPEND, WORKERS } from '../../rollups/rollups';
import { summed } from '../../rollups/summed';
import { IS_PERSON } from '../fact-queries';
import type { Admitted } from '../folding';

@Injectable()
export class CoverageRepository {
  constructor(private readonly database: Database) {}

  reporting(
    filters: Admitted<Period>,
  ): Promise<Omit<PeriodCoverage, keyof Period | 'coveredDays'>> {
    // A team knows who has just joined and who has not, so neither side may be smaller.
    const enough = Math.max(SMALLEST_ANONYMOUS_GROUP, filters.folding?.minimum ?? 0);
    return this.database.snapshot(async (snapshot) =>
      snapshot.row(sql`
      SELECT count(*) FILTER (WHERE is_person) AS people,
        count(*) FILTER (WHERE is_new) AS "newPeople",
        CASE WHEN count(*) FILTER (WHERE is_new) >= ${enough}
          AND count(*) FILTER (WHERE is_person AND NOT is_new) NOT BETWEEN 1 AND ${enough - 1}
          THEN sum(usd) FILTER (WHERE is_new) END AS "newPeopleUsd",
        (SELECT sum(unpriced_requests + estimated_requests)::float8 / nullif(sum(requests), 0)
          FROM ${await summed(snapshot, SPEND, filters)}) AS "unpricedShare"
      FROM (
        SELECT sum(usd) AS usd,
          ${IS_PERSON} AS is_person,
          ${IS_PERSON} AND ${filters.from}
            <= (SELECT min(day) FROM usage_facts WHERE person_id = facts.person_id) AS is_new
        FROM ${await summed(snapshot, WORKERS, filters)} GROUP BY person_id
      ) AS reporters`),
    );
  }
}
