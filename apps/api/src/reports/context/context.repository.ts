import {
  type ContextTrend,
  type Filters,
  type InstructionSet,
  NO_REPO,
  type RepoSizes,
} from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { Database } from '../../database/database';
import { raw, type Sql, sql } from '../../database/sql';
import { matching, percentile } from '../fact-queries';
import type { Bucketed, Buckets } from '../periods';

export type ContextSizes = ContextTrend['overall'];

function spreadOf(column: string): Sql {
  return sql`CASE WHEN count(${raw(column)}) > 0 THEN json_build_object(
    'median', ${percentile(0.5, column)}, 'p90', ${percentile(0.9, column)}) END`;
}

const SIZES = sql`
  count(*) AS sessions,
  ${spreadOf('startup_context')} AS startup, ${spreadOf('peak_context')} AS peak`;

/** The median in `session_facts`. Sizes that were measured later serve only where no others do. */
export const INSTRUCTION_CHARS = sql`coalesce(
  ${percentile(0.5, 'instruction_chars', sql`NOT instructions_assumed`)},
  ${percentile(0.5, 'instruction_chars')})`;

/** The `session_facts` whose contexts are known. */
export function measuredSessions(filters: Filters): Sql {
  return sql`session_facts WHERE ${matching(filters)} AND peak_context IS NOT NULL`;
}

@Injectable()
export class ContextRepository {
  constructor(private readonly database: Database) {}

  sizes(filters: Filters, buckets: Buckets): Promise<Bucketed<ContextSizes>[]> {
    return this.database.rows(sql`
      SELECT bucket, ${SIZES}
      FROM (SELECT ${buckets.number} AS bucket, * FROM ${measuredSessions(filters)}) AS measured
      GROUP BY ROLLUP (bucket)`);
  }

  sizesByRepo(
    filters: Filters,
    buckets: Buckets,
  ): Promise<Bucketed<RepoSizes & { repo: string }>[]> {
    return this.database.rows(sql`
      SELECT repo, bucket, ${SIZES}, ${INSTRUCTION_CHARS} AS "instructionChars",
        coalesce(bool_and(instructions_assumed), false) AS "instructionsAssumed"
      FROM (SELECT ${buckets.number} AS bucket, * FROM ${measuredSessions(filters)}) AS measured
      WHERE repo <> ${NO_REPO} GROUP BY repo, ROLLUP (bucket) ORDER BY repo`);
  }

  /** For each repository and agent at work in the period, the files that were last seen. */
  instructions(filters: Filters): Promise<(InstructionSet & { repo: string })[]> {
    return this.database.rows(sql`
      SELECT repo, agent, always_on_chars AS "alwaysOnChars", files
      FROM (SELECT DISTINCT repo, agent FROM ${measuredSessions(filters)}) AS active,
      LATERAL (
        SELECT always_on_chars, files FROM instruction_facts
        WHERE repo = active.repo AND agent = active.agent
        ORDER BY seen_at DESC, session_id DESC LIMIT 1
      ) AS latest
      ORDER BY agent`);
  }
}
