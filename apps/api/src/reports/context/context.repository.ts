import type { ContextTrend, Filters, Period } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { Database } from '../../database/database';
import { raw, type Sql, sql } from '../../database/sql';
import { matching } from '../fact-queries';

export type ContextSizes = ContextTrend['overall'];

function spreadOf(name: string): Sql {
  const column = raw(name);
  return sql`CASE WHEN count(${column}) > 0 THEN json_build_object(
    'median', round(percentile_cont(0.5) WITHIN GROUP (ORDER BY ${column})),
    'p90', round(percentile_cont(0.9) WITHIN GROUP (ORDER BY ${column}))) END`;
}

@Injectable()
export class ContextRepository {
  constructor(private readonly database: Database) {}

  /** Buckets are numbered back from the period's end. The one numbered null is the whole period. */
  async sizes(
    filters: Filters & Period,
    bucketDays: number,
  ): Promise<Map<number | null, ContextSizes>> {
    const rows = await this.database.rows<ContextSizes & { bucket: number | null }>(sql`
      SELECT bucket, count(*) AS sessions,
        ${spreadOf('startup_context')} AS startup, ${spreadOf('peak_context')} AS peak
      FROM (
        SELECT (${filters.to}::date - day) / ${bucketDays} AS bucket, startup_context, peak_context
        FROM session_facts WHERE ${matching(filters)} AND peak_context IS NOT NULL
      ) AS measured
      GROUP BY ROLLUP (bucket)`);
    return new Map(rows.map(({ bucket, ...sizes }) => [bucket, sizes]));
  }
}
