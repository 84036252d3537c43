import type { CacheUse, Filters } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { Database } from '../../database/database';
import { raw, type Sql, sql } from '../../database/sql';
import { usdOfCause } from '../causes/cause-queries';
import { matching } from '../fact-queries';
import type { Bucketed, Buckets } from '../periods';

/** Usage that says nothing of the cache is neither a hit nor a miss. */
function tokens(column: string): Sql {
  return sql`coalesce(sum(${raw(column)}) FILTER (WHERE cache_read IS NOT NULL), 0)`;
}

const [INPUT, READ, WRITE] = [tokens('input'), tokens('cache_read'), tokens('cache_write')];

/** Of `usage_facts`. Without the writes, a cache that is rebuilt all day would look perfect. */
export const HIT_RATE = sql`${READ} / nullif(${INPUT} + ${READ} + ${WRITE}, 0)`;

@Injectable()
export class CacheRepository {
  constructor(private readonly database: Database) {}

  use(filters: Filters, buckets: Buckets): Promise<Bucketed<CacheUse>[]> {
    return this.database.rows(sql`
      SELECT bucket, ${INPUT} AS input, ${READ} AS "cacheRead", ${WRITE} AS "cacheWrite",
        ${HIT_RATE} AS "hitRate", coalesce(sum(rebuild_usd), 0) AS "rebuildUsd"
      FROM (
        SELECT ${buckets.number} AS bucket, input, cache_read, cache_write, NULL AS rebuild_usd
        FROM usage_facts WHERE ${matching(filters)}
        UNION ALL
        SELECT ${buckets.number}, NULL, NULL, NULL, ${usdOfCause('cache-rebuild')}
        FROM cause_facts WHERE ${matching(filters)}
      ) AS facts
      GROUP BY ROLLUP (bucket)`);
  }
}
