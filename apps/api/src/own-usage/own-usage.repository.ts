import {
  type Day,
  type OwnBudget,
  type OwnBudgetChange,
  ownBudgetSchema,
  type Period,
  sharedSessionSchema,
  type Totals,
} from '@burnwhy/contract';
import type { Claim } from '@burnwhy/costs';
import { Injectable } from '@nestjs/common';
import { Database } from '../database/database';
import { type RecordRow, REQUEST_FIELDS, requestOf } from '../database/record-rows';
import { sql } from '../database/sql';
import { matching, TOTALS } from '../reports/fact-queries';

export interface RecentClaims {
  /** The keys of the sessions that pay for anything since that day. */
  paying: Set<string>;
  /** Every claim on their requests. */
  claims: Claim[];
  retracted: Set<string>;
}

@Injectable()
export class OwnUsageRepository {
  constructor(private readonly database: Database) {}

  claimsSince(personId: string, day: Day): Promise<RecentClaims> {
    const paying = sql`SELECT session_id FROM usage_facts WHERE person_id = ${personId} AND day >= ${day}`;
    const ofTheirRequests = sql`
      person_id = ${personId}
      AND key = ANY(ARRAY(SELECT key FROM requests WHERE session_id = ANY(ARRAY(${paying}))))`;
    return this.database.snapshot(async (snapshot) => {
      const rows = await snapshot.rows<{ header: unknown; pays: boolean; claims: RecordRow[] }>(sql`
        SELECT (SELECT header FROM sessions WHERE id = session_id),
          session_id IN (${paying}) AS pays, json_agg(claim) AS claims
        FROM (SELECT session_id, ${REQUEST_FIELDS} FROM requests WHERE ${ofTheirRequests}) AS claim
        GROUP BY session_id`);
      const retractions = await snapshot.rows<{ key: string }>(
        sql`SELECT key FROM retractions WHERE ${ofTheirRequests}`,
      );
      const sessions = rows.map((row) => ({
        ...row,
        session: sharedSessionSchema.parse(row.header),
      }));
      return {
        paying: new Set(sessions.filter(({ pays }) => pays).map(({ session }) => session.key)),
        claims: sessions.flatMap(({ session, claims }) =>
          claims.map((row) => ({ session, request: requestOf(row) })),
        ),
        retracted: new Set(retractions.map(({ key }) => key)),
      };
    });
  }

  days(personId: string, period: Period): Promise<(Totals & { day: Day })[]> {
    return this.database.rows(sql`
      SELECT day, ${TOTALS} FROM usage_facts
      WHERE person_id = ${personId} AND ${matching(period)} GROUP BY day`);
  }

  async budgets(personId: string): Promise<OwnBudget[]> {
    const rows = await this.database.prisma.ownBudget.findMany({ where: { personId } });
    return rows.map((row) => ownBudgetSchema.parse(row));
  }

  async changeBudget(personId: string, change: OwnBudgetChange): Promise<void> {
    const { agent, period, unit, amount } = change;
    const { ownBudget } = this.database.prisma;
    const where = { personId, agent, period };
    if (amount === null) await ownBudget.deleteMany({ where });
    else {
      await ownBudget.upsert({
        where: { personId_agent_period: where },
        create: { ...where, unit, amount },
        update: { unit, amount },
      });
    }
  }
}
