import type { IngestAck } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import type { Person } from '../people/person';
import { AnalysisQueue } from '../queue/analysis.queue';
import { checkBatch } from './check-batch';
import { IngestRepository } from './ingest.repository';
import { storeBatch } from './store-batch';

@Injectable()
export class IngestService {
  constructor(
    private readonly repository: IngestRepository,
    private readonly queue: AnalysisQueue,
  ) {}

  /** Resolves only after the commit: the shipper takes the answer as leave to move on. */
  async ingest(owner: Person, body: unknown): Promise<IngestAck> {
    const { batch, ack } = checkBatch(body);
    const changed = await this.repository.exclusively(owner.id, (store) =>
      storeBatch(store, batch),
    );
    this.queue.hurry(changed);
    return ack;
  }
}
