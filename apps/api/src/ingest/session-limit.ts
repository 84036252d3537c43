import { recordIdentity, type SharedRecord, type SourceChunk } from '@burnwhy/contract';
import { Inject, Injectable } from '@nestjs/common';
import { CONFIG, type Config } from '../config/config';
import type { Objection } from './check-batch';
import { SizesRepository } from './sizes.repository';

/** Requests get this much more room, so that spend stays right long after a session is full. */
const REQUEST_ROOM = 2;

/** A session is analysed whole and in memory, so it cannot be let grow without end. */
@Injectable()
export class SessionLimit {
  private readonly limit: number;

  constructor(
    @Inject(CONFIG) config: Config,
    private readonly sizes: SizesRepository,
  ) {
    this.limit = config.maxSessionRecords;
  }

  /** Null when all fits. A record that is stored already always does, so a re-send is harmless. */
  async objectionTo(personId: string, chunks: readonly SourceChunk[]): Promise<Objection | null> {
    const entries = chunks.flatMap(({ sessions }) => sessions);
    const keys = entries.map(({ session }) => session.key);
    const excess = new Map<string, Set<string>>();
    for (const { id, key, size } of await this.sizes.atLeast(this.limit, personId, keys)) {
      const arrivals = entries.flatMap(({ session, records }) =>
        session.key === key ? records : [],
      );
      const hasRoom = ({ kind }: SharedRecord): boolean =>
        kind === 'request' && size < this.limit * REQUEST_ROOM;
      const refused = new Set(arrivals.filter((record) => !hasRoom(record)).map(recordIdentity));
      for (const stored of await this.sizes.storedAmong(id, arrivals)) {
        refused.delete(recordIdentity(stored));
      }
      if (refused.size > 0) excess.set(key, refused);
    }
    if (excess.size === 0) return null;

    const reason = `its session has reached the server's limit of ${this.limit} records`;
    return (session, record) =>
      excess.get(session.key)?.has(recordIdentity(record)) ? reason : undefined;
  }
}
