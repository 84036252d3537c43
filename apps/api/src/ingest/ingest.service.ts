import type { IngestAck, SourceChunk } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import type { Person } from '../people/person';
import { AnalysisQueue } from '../queue/analysis.queue';
import { BackPressure } from './back-pressure';
import { checkBatch, measureBatch } from './check-batch';
import { contentsOf } from './contents';
import { withinBounds } from './discard';
import { IngestRepository } from './ingest.repository';
import { SessionLimit } from './session-limit';
import { storeBatch } from './store-batch';
import { TeamScreen } from './team-screen';

function discardedOf(
  valid: readonly SourceChunk[],
  kept: readonly SourceChunk[],
): IngestAck['discarded'] {
  const [before, after] = [contentsOf(valid), contentsOf(kept)];
  const discarded = { records: before.records - after.records, texts: before.texts - after.texts };
  return discarded.records + discarded.texts > 0 ? discarded : undefined;
}

@Injectable()
export class IngestService {
  constructor(
    private readonly repository: IngestRepository,
    private readonly pressure: BackPressure,
    private readonly limit: SessionLimit,
    private readonly screen: TeamScreen,
    private readonly queue: AnalysisQueue,
  ) {}

  /** Resolves only after the commit: the shipper takes the answer as leave to move on. */
  async ingest(owner: Person, body: unknown): Promise<IngestAck> {
    return this.pressure.admit(owner.id, measureBatch(body), () => this.store(owner, body));
  }

  private async store(owner: Person, body: unknown): Promise<IngestAck> {
    const valid = checkBatch(body);
    const objection = await this.limit.objectionTo(owner.id, valid.batch.sources);
    const { batch, ack } = objection ? checkBatch(body, objection) : valid;
    const redacted = await this.screen.apply(batch.sources);

    const stored = await this.repository.exclusively(owner.id, async (store) => {
      // Read under the lock, so that a batch falls wholly before or after a deletion.
      const sources = withinBounds(redacted, await store.bounds.find(redacted));
      const changed = await storeBatch(store, { ...batch, sources });
      const proof = batch.receipt && (await store.receipts.issueAfter(batch.receipt));
      return { sources, changed, proof };
    });
    this.queue.hurry(stored.changed);
    return { ...ack, ...stored.proof, discarded: discardedOf(batch.sources, stored.sources) };
  }
}
