import { Injectable } from '@nestjs/common';
import { Database } from '../database/database';
import { lock } from '../database/locks';
import { HeadersRepository } from './headers.repository';
import { RecordsRepository } from './records.repository';

export interface PersonStore {
  headers: HeadersRepository;
  records: RecordsRepository;
}

@Injectable()
export class IngestRepository {
  constructor(private readonly database: Database) {}

  /**
   * One transaction, in which nobody else writes this person's data. Batches therefore cannot
   * deadlock, and of a fork and its origin that arrive together, the second sees the first.
   */
  exclusively<Result>(
    personId: string,
    work: (store: PersonStore) => Promise<Result>,
  ): Promise<Result> {
    return this.database.transaction(async (transaction) => {
      await lock(transaction, 'person', personId);
      return work({
        headers: new HeadersRepository(transaction, personId),
        records: new RecordsRepository(transaction, personId),
      });
    });
  }
}
