import type { Alert, AlertList, Page } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { IS_CHANGED, IS_FAILING, IS_OUTDATED } from '../analysis/pending';
import { Database, type Queries } from '../database/database';
import { sql } from '../database/sql';
import { isoTime } from '../reports/fact-queries';
import type { Incident } from './incident';

const ALERT = sql`id, kind, title, summary, path, ${isoTime('raised_at')} AS "raisedAt"`;

/** While a laptop ships its history, the next session is never this long in coming. */
const LULL_SECONDS = 30;

@Injectable()
export class AlertsRepository {
  constructor(private readonly database: Database) {}

  list({ limit, offset }: Page): Promise<AlertList> {
    return this.database.snapshot(async (snapshot) => ({
      alerts: await snapshot.rows<Alert>(
        sql`SELECT ${ALERT} FROM alerts ORDER BY id DESC LIMIT ${limit} OFFSET ${offset}`,
      ),
      ...(await snapshot.row<{ total: number }>(sql`SELECT count(*) AS total FROM alerts`)),
    }));
  }

  /** Null if it was raised before, at this level or a higher one. */
  async add(transaction: Queries, incident: Incident): Promise<Alert | null> {
    const { key, level = 0, kind, title, summary, path } = incident;
    const [alert] = await transaction.rows<Alert>(sql`
      INSERT INTO alerts (incident, level, kind, title, summary, path)
      SELECT ${key}, ${level}::int, ${kind}, ${title}, ${summary}, ${path}
      WHERE NOT EXISTS (SELECT FROM alerts WHERE incident = ${key} AND level >= ${level})
      ON CONFLICT DO NOTHING RETURNING ${ALERT}`);
    return alert ?? null;
  }

  /** While history is analysed anew, old and new prices or time zones stand side by side. */
  async isReanalysing(): Promise<boolean> {
    const query = sql`
      SELECT FROM sessions WHERE ${IS_OUTDATED} AND analysed_epoch > 0 AND NOT ${IS_FAILING} LIMIT 1`;
    return (await this.database.run(query)) > 0;
  }

  /** Whether sessions of past days have only just arrived, or await their first analysis. */
  async isReceivingHistory(): Promise<boolean> {
    const found = await this.database.run(sql`
      SELECT FROM sessions
      WHERE (received_at > now() - make_interval(secs => ${LULL_SECONDS})
          OR (${IS_CHANGED} AND analysed_revision = 0 AND NOT ${IS_FAILING}))
        AND to_timestamp((header ->> 'startedAt')::bigint / 1000) < received_at - interval '1 day'
      LIMIT 1`);
    return found > 0;
  }
}
