import { ensure } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { TooManyRequestsException } from '../http/too-many-requests';
import { Lane } from './lane';
import { LiveLagRepository } from './live-lag.repository';

/** A shipper fills its batches only when it is behind. One that keeps up sends a few items. */
const BULK_ITEMS = 200;

/** One batch holds its person's lock while the next is checked. More would only hold connections. */
const PERSON_LANE = { running: 2, waiting: 16 };
const BULK_LANE = { running: 2, waiting: 32 };

/**
 * Small batches must leave connections to analysis, or an overloaded server stores all and counts
 * nothing. A laptop that has had to wait sends more at once, which costs less.
 */
const LIVE_LANE = { running: 5, waiting: 2000 };

/** While other people's live sessions are late, a person gets one bulk batch in this time. */
const SLOWED_PACE_SECONDS = 3;

/**
 * Keeps a backfill from crowding out live work in this process. Small batches have a lane of
 * their own. Nothing is slowed while nobody else needs the server.
 */
@Injectable()
export class BackPressure {
  private readonly people = new Map<string, Lane>();
  private readonly live = new Lane(LIVE_LANE);
  private readonly bulk = new Lane(BULK_LANE);
  private readonly lastBulkAt = new Map<string, number>();

  constructor(private readonly lag: LiveLagRepository) {}

  /** Runs `store` in its turn, or throws a 429 without having run it. */
  async admit<Result>(
    personId: string,
    items: number,
    store: () => Promise<Result>,
  ): Promise<Result> {
    const own = ensure(this.people, personId, () => new Lane(PERSON_LANE));
    if (own.isFull) {
      throw new TooManyRequestsException('Too many of your batches are waiting already.', 1);
    }
    try {
      return await own.run(() =>
        items < BULK_ITEMS ? this.inLiveLane(store) : this.inBulkLane(personId, store),
      );
    } finally {
      if (own.isIdle) this.people.delete(personId);
    }
  }

  private inLiveLane<Result>(store: () => Promise<Result>): Promise<Result> {
    if (this.live.isFull) {
      throw new TooManyRequestsException('Many machines are sending at once.', 2);
    }
    return this.live.run(store);
  }

  private async inBulkLane<Result>(
    personId: string,
    store: () => Promise<Result>,
  ): Promise<Result> {
    const sinceLast = (performance.now() - (this.lastBulkAt.get(personId) ?? -Infinity)) / 1000;
    if (sinceLast < SLOWED_PACE_SECONDS && (await this.lag.affectsOthersThan(personId))) {
      throw new TooManyRequestsException(
        'History is taken slowly while live sessions wait for analysis.',
        Math.ceil(SLOWED_PACE_SECONDS - sinceLast),
      );
    }
    if (this.bulk.isFull) {
      throw new TooManyRequestsException('Many machines are sending their history at once.', 2);
    }
    this.lastBulkAt.set(personId, performance.now());
    return this.bulk.run(store);
  }
}
