import type { Period } from '@burnwhy/contract';
import type { CauseSum, PeriodSums, SampleSums, SpendSums, ToolWeight } from '@burnwhy/costs';
import { Injectable } from '@nestjs/common';
import { Database } from '../../database/database';
import { sql } from '../../database/sql';
import { type Uncounted, withSessionCount } from '../../rollups/number-list';
import { SESSION_IDS } from '../../rollups/rollup';
import { CAUSES, PAYERS, TOOL_COSTS } from '../../rollups/rollups';
import { summed } from '../../rollups/summed';
import { countPeople, REPO_OR_NULL } from '../fact-queries';
import { type Admitted, factsBy } from '../folding';
import { causeSums, spendSums } from './cause-queries';

@Injectable()
export class CausesRepository {
  constructor(private readonly database: Database) {}

  spend(filters: Admitted): Promise<SpendSums> {
    return this.database.snapshot((snapshot) => spendSums(snapshot, filters));
  }

  /** `sessions` counts those that paid for something: only their requests make a sample. */
  sample(filters: Admitted): Promise<SampleSums> {
    return this.database.snapshot(async (snapshot) => ({
      ...(await spendSums(snapshot, filters)),
      ...withSessionCount(
        await snapshot.row<Uncounted<object>>(sql`
          SELECT ${SESSION_IDS} AS sessions FROM ${await summed(snapshot, CAUSES, filters)}
          WHERE unit_price > 0`),
      ),
    }));
  }

  period(filters: Admitted): Promise<PeriodSums> {
    return this.database.snapshot(async (snapshot) => ({
      ...(await spendSums(snapshot, filters, ['model', 'client_version'])),
      ...(await snapshot.row<{ people: number }>(
        sql`SELECT ${countPeople(await summed(snapshot, PAYERS, filters))} AS people`,
      )),
      byRepo: {
        causes: await causeSums(snapshot, filters, ['repo']),
        tools: await snapshot.rows<ToolWeight>(sql`
          SELECT ${REPO_OR_NULL} AS repo, tool, sum(weight) AS weight
          FROM ${await factsBy(snapshot, TOOL_COSTS, filters, ['repo'], ['tool'])}
          GROUP BY repo, tool`),
      },
    }));
  }

  /** The sums of a few repositories by every name at once. */
  async crossed(filters: Admitted<Period>, repos: readonly string[]): Promise<CauseSum[]> {
    if (repos.length === 0) return [];
    return this.database.snapshot(async (snapshot) => {
      const sums: CauseSum[][] = [];
      for (const repo of repos) {
        const own = { ...filters, repo };
        sums.push(await causeSums(snapshot, own, ['repo', 'model', 'client_version']));
      }
      return sums.flat();
    });
  }
}
