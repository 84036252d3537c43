import type { Estimate } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { Database } from '../../database/database';
import { sql } from '../../database/sql';
import { type Uncounted, withSessionCount } from '../../rollups/number-list';
import { SESSION_IDS } from '../../rollups/rollup';
import { SPEND } from '../../rollups/rollups';
import { ESTIMATE, type ModelTotals, TOTALS } from '../fact-queries';
import { type Admitted, factsBy } from '../folding';

export interface Usage {
  agents: { agent: string; sessions: number; estimated: Estimate | null }[];
  models: (ModelTotals & { agent: string })[];
}

@Injectable()
export class UsageRepository {
  constructor(private readonly database: Database) {}

  usage(filters: Admitted): Promise<Usage> {
    return this.database.snapshot(async (snapshot) => {
      const facts = await factsBy(snapshot, SPEND, filters, ['agent', 'model']);
      const agents = await snapshot.rows<Uncounted<Usage['agents'][number]>>(sql`
        SELECT agent, ${SESSION_IDS} AS sessions, ${ESTIMATE} AS estimated
        FROM ${facts} GROUP BY agent ORDER BY agent`);
      return {
        agents: agents.map(withSessionCount),
        models: await snapshot.rows(sql`
          SELECT agent, model, ${TOTALS} FROM ${facts} GROUP BY agent, model ORDER BY model`),
      };
    });
  }
}
