import { Injectable } from '@nestjs/common';
import { Database } from '../database/database';
import { type Sql, sql } from '../database/sql';

@Injectable()
export class BasisRepository {
  constructor(private readonly database: Database) {}

  /** Null while another analyser is in force. */
  async epochOf(analyser: string): Promise<number | null> {
    const [team] = await this.database.rows<{ epoch: number }>(
      sql`SELECT epoch FROM team WHERE analyser = ${analyser}`,
    );
    return team?.epoch ?? null;
  }

  /** Puts an analyser in force. If it is a different one, every session becomes pending. */
  async install(analyser: string): Promise<void> {
    await this.database.run(this.takeOver(analyser));
  }

  /** Shows that the analyser is still running, or takes over from one that no longer is. */
  async renew(analyser: string): Promise<void> {
    await this.database.run(sql`${this.takeOver(analyser)}
      WHERE analyser_seen_at < now() - CASE analyser
        WHEN ${analyser} THEN interval '20 seconds' ELSE interval '1 minute' END`);
  }

  private takeOver(analyser: string): Sql {
    return sql`
      UPDATE team SET analyser = ${analyser}, analyser_seen_at = now(),
        epoch = epoch + (analyser IS DISTINCT FROM ${analyser})::int`;
  }
}
