import { SAVING_MEASURES, type SavingPlace, type SavingSum } from '@burnwhy/costs';
import { Injectable } from '@nestjs/common';
import { Database } from '../../database/database';
import { sql } from '../../database/sql';
import { SAVING_PLACES, SAVINGS, SPEND } from '../../rollups/rollups';
import { summed } from '../../rollups/summed';
import { REPO_OR_NULL, sumsOf } from '../fact-queries';
import { type Admitted, factsBy, type Grouping } from '../folding';

const KEY = sql`kind, name, category, agent, model`;
const GROUPINGS: Grouping[] = [['kind', 'name'], ['agent']];

@Injectable()
export class SavingsRepository {
  constructor(private readonly database: Database) {}

  sums(filters: Admitted): Promise<{ sums: SavingSum[]; spendUsd: number }> {
    return this.database.snapshot(async (snapshot) => ({
      sums: await snapshot.rows<SavingSum>(sql`
        SELECT ${KEY}, ${sumsOf(SAVING_MEASURES)}
        FROM ${await factsBy(snapshot, SAVINGS, filters, ...GROUPINGS)}
        GROUP BY ${KEY} ORDER BY ${KEY}`),
      ...(await snapshot.row<{ spendUsd: number }>(sql`
        SELECT coalesce(sum(usd), 0) AS "spendUsd" FROM ${await summed(snapshot, SPEND, filters)}`)),
    }));
  }

  places(filters: Admitted): Promise<SavingPlace[]> {
    return this.database.snapshot(async (snapshot) =>
      snapshot.rows(sql`
        SELECT kind, name, agent, ${REPO_OR_NULL} AS repo, sum(saved) AS saved
        FROM ${await factsBy(snapshot, SAVING_PLACES, filters, ...GROUPINGS, ['repo'])}
        GROUP BY kind, name, agent, repo`),
    );
  }
}
