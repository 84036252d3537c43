import type { Filters } from '@burnwhy/contract';
import type { PeriodSums, SampleSums } from '@burnwhy/costs';
import { Injectable } from '@nestjs/common';
import { Database } from '../../database/database';
import { sql } from '../../database/sql';
import { matching } from '../fact-queries';
import { spendSums } from './cause-queries';

@Injectable()
export class CausesRepository {
  constructor(private readonly database: Database) {}

  /** `sessions` counts those that paid for something: only their requests make a sample. */
  sums(filters: Filters): Promise<PeriodSums & SampleSums> {
    return this.database.snapshot(async (snapshot) => ({
      ...(await spendSums(snapshot, matching(filters))),
      ...(await snapshot.row<{ people: number; sessions: number }>(sql`
        SELECT count(DISTINCT person_id) AS people,
          count(DISTINCT session_id) FILTER (WHERE unit_price > 0) AS sessions
        FROM cause_facts WHERE ${matching(filters)}`)),
    }));
  }
}
