import type { IngestAck, Receipt } from '@burnwhy/contract';
import type { Queries } from '../database/database';
import { sql } from '../database/sql';

/**
 * A receipt commits with its batch, so whatever takes the database back in time takes both. That
 * shows a restore with any tool, and a failover to a replica that was behind.
 */
export class ReceiptsRepository {
  constructor(private readonly queries: Queries) {}

  /** The count may be ahead of the receipt: a reply can be lost. */
  async honours({ book, number }: Receipt): Promise<boolean> {
    if (number === 0) return true;
    const books = await this.queries.rows(
      sql`SELECT FROM receipts WHERE id = ${book} AND batches >= ${number}`,
    );
    return books.length > 0;
  }

  /** A book that has fallen behind stays there, so that no lost reply can hide the gap. */
  async issueAfter({ book, number }: Receipt): Promise<Pick<IngestAck, 'receipt' | 'resend'>> {
    const [issued] = await this.queries.rows<{ batches: number }>(
      number === 0
        ? sql`INSERT INTO receipts (id, batches) VALUES (${book}, 1)
            ON CONFLICT (id) DO UPDATE SET batches = receipts.batches + 1 RETURNING batches`
        : sql`UPDATE receipts SET batches = batches + 1
            WHERE id = ${book} AND batches >= ${number} RETURNING batches`,
    );
    return issued ? { receipt: { book, number: issued.batches } } : { resend: true };
  }
}
