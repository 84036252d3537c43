import type { CacheUse, Filters } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { Database } from '../../database/database';
import { sql } from '../../database/sql';
import { CAUSES, SPEND } from '../../rollups/rollups';
import { summed } from '../../rollups/summed';
import { usdOfCause } from '../causes/cause-queries';
import type { Bucketed, Buckets } from '../periods';

const INPUT = sql`coalesce(sum(input_beside_cache), 0)`;
const READ = sql`coalesce(sum(cache_read), 0)`;
const WRITE = sql`coalesce(sum(write_beside_cache), 0)`;

/** Of SPEND. Without the writes, a cache that is rebuilt all day would look perfect. */
export const HIT_RATE = sql`${READ} / nullif(${INPUT} + ${READ} + ${WRITE}, 0)`;

@Injectable()
export class CacheRepository {
  constructor(private readonly database: Database) {}

  use(filters: Filters, buckets: Buckets): Promise<Bucketed<CacheUse>[]> {
    return this.database.snapshot(async (snapshot) =>
      snapshot.rows(sql`
      SELECT bucket, ${INPUT} AS input, ${READ} AS "cacheRead", ${WRITE} AS "cacheWrite",
        ${HIT_RATE} AS "hitRate", coalesce(sum(rebuild_usd), 0) AS "rebuildUsd"
      FROM (
        SELECT ${buckets.number} AS bucket, input_beside_cache, cache_read, write_beside_cache,
          NULL AS rebuild_usd
        FROM ${await summed(snapshot, SPEND, filters, ['day'])}
        UNION ALL
        SELECT ${buckets.number}, NULL, NULL, NULL, ${usdOfCause('cache-rebuild')}
        FROM ${await summed(snapshot, CAUSES, filters, ['day'])}
      ) AS facts
      GROUP BY ROLLUP (bucket)`),
    );
  }
}
