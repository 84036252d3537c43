import { Injectable } from '@nestjs/common';
import { Database } from '../database/database';
import { exclusively } from '../database/locks';
import { BoundsRepository } from './bounds.repository';
import { HeadersRepository } from './headers.repository';
import { ReceiptsRepository } from './receipts.repository';
import { RecordsRepository } from './records.repository';
import { TextsRepository } from './texts.repository';

export interface PersonStore {
  headers: HeadersRepository;
  records: RecordsRepository;
  texts: TextsRepository;
  bounds: BoundsRepository;
  receipts: ReceiptsRepository;
}

@Injectable()
export class IngestRepository {
  constructor(private readonly database: Database) {}

  /** Batches cannot deadlock, and of a fork and its origin, the second sees the first. */
  exclusively<Result>(
    personId: string,
    work: (store: PersonStore) => Promise<Result>,
  ): Promise<Result> {
    return exclusively(this.database, personId, (transaction) =>
      work({
        headers: new HeadersRepository(transaction, personId),
        records: new RecordsRepository(transaction, personId),
        texts: new TextsRepository(transaction, personId),
        bounds: new BoundsRepository(transaction, personId),
        receipts: new ReceiptsRepository(transaction),
      }),
    );
  }
}
