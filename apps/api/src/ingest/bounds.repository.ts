import type { SourceChunk } from '@burnwhy/contract';
import type { Queries } from '../database/database';
import { sql } from '../database/sql';
import type { Bounds } from './discard';

interface StoredBounds {
  before: Date | null;
  keys: string[] | null;
  sources: string[] | null;
  expiries: [sessionKey: string, until: number][] | null;
}

/** What deletion and expiry have left behind, inside the transaction that holds a person's lock. */
export class BoundsRepository {
  constructor(
    private readonly transaction: Queries,
    private readonly personId: string,
  ) {}

  async find(chunks: readonly SourceChunk[]): Promise<Bounds> {
    const sourceKeys = chunks.map(({ key }) => key);
    const sessionKeys = chunks.flatMap(({ sessions }) =>
      sessions.map(({ session }) => session.key),
    );
    const { before, keys, sources, expiries } = await this.transaction.row<StoredBounds>(sql`
      SELECT before, keys,
        CASE WHEN before IS NOT NULL THEN ARRAY(
          SELECT key FROM sources WHERE person_id = ${this.personId} AND key = ANY(${sourceKeys})
        ) END AS sources,
        (SELECT json_agg(json_build_array(key, until)) FROM sessions JOIN expiries ON session_id = id
          WHERE person_id = ${this.personId} AND key = ANY(${sessionKeys})) AS expiries
      FROM (SELECT) AS always LEFT JOIN cutoffs ON person_id = ${this.personId}`);

    return {
      cutoff: before
        ? { before: before.getTime(), keys: new Set(keys), sourcesSince: new Set(sources) }
        : undefined,
      expiredUntil: new Map(expiries),
    };
  }
}
