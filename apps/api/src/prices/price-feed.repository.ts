import { Injectable } from '@nestjs/common';
import { Database } from '../database/database';
import { sql } from '../database/sql';

@Injectable()
export class PriceFeedRepository {
  constructor(private readonly database: Database) {}

  async body(): Promise<string | null> {
    const feed = await this.database.prisma.priceFeed.findFirst({ select: { body: true } });
    return feed?.body ?? null;
  }

  async fetchedAt(): Promise<Date | null> {
    const feed = await this.database.prisma.priceFeed.findFirst({ select: { fetchedAt: true } });
    return feed?.fetchedAt ?? null;
  }

  /** Returns whether the feed changed, in which case every session has become pending. */
  save(body: string): Promise<boolean> {
    return this.database.transaction(async (transaction) => {
      const raised = await transaction.run(sql`
        UPDATE team SET epoch = epoch + 1
        WHERE NOT EXISTS (SELECT FROM price_feed WHERE body = ${body})`);
      await transaction.run(sql`
        INSERT INTO price_feed (body, fetched_at) VALUES (${body}, now())
        ON CONFLICT (id) DO UPDATE SET body = excluded.body, fetched_at = excluded.fetched_at`);
      return raised > 0;
    });
  }
}
