import { type InstructionSet, NO_REPO, OTHER } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { Database } from '../../database/database';
import { type Sql, sql } from '../../database/sql';
import { CONTEXTS } from '../../rollups/rollups';
import { peopleUpTo } from '../fact-queries';
import { type Admitted, factsBy } from '../folding';
import type { Buckets } from '../periods';
import { INSTRUCTION_SAMPLE, type InstructionSample, SAMPLE, type Sample } from './context-sizes';

export type BucketSample = Sample & { bucket: number };
export type RepoSample = BucketSample & InstructionSample & { repo: string };

/** The latest files may come from one person's branch, so each path needs enough people too. */
function filesOf({ folding }: Admitted): Sql {
  if (!folding) return sql`files`;
  const sawPath = sql`repo = active.repo
    AND files @> jsonb_build_array(jsonb_build_object('path', file -> 'path'))`;
  return sql`ARRAY(
    SELECT CASE
      WHEN file ->> 'path' IS NULL THEN file
      WHEN ${peopleUpTo(folding.minimum, 'instruction_facts', sawPath)} >= ${folding.minimum} THEN file
      ELSE file || jsonb_build_object('path', ${OTHER}::text) END
    FROM jsonb_array_elements(latest.files) AS file)`;
}

@Injectable()
export class ContextRepository {
  constructor(private readonly database: Database) {}

  samples(filters: Admitted, buckets: Buckets): Promise<BucketSample[]> {
    return this.database.snapshot(async (snapshot) =>
      snapshot.rows(sql`
        SELECT ${buckets.number} AS bucket, ${SAMPLE}
        FROM ${await factsBy(snapshot, CONTEXTS, filters, ['day'])} GROUP BY bucket`),
    );
  }

  samplesByRepo(filters: Admitted, buckets: Buckets): Promise<RepoSample[]> {
    return this.database.snapshot(async (snapshot) =>
      snapshot.rows(sql`
        SELECT repo, ${buckets.number} AS bucket, ${SAMPLE}, ${INSTRUCTION_SAMPLE}
        FROM ${await factsBy(snapshot, CONTEXTS, filters, ['repo'], ['day'])}
        WHERE repo <> ${NO_REPO} GROUP BY repo, bucket`),
    );
  }

  /** For each repository and agent at work in the period, the files that were last seen. */
  instructions(filters: Admitted): Promise<(InstructionSet & { repo: string })[]> {
    return this.database.snapshot(async (snapshot) => {
      const sessions = await factsBy(snapshot, CONTEXTS, filters, ['repo', 'agent']);
      return snapshot.rows(sql`
        SELECT repo, agent, always_on_chars AS "alwaysOnChars", ${filesOf(filters)} AS files
        FROM (SELECT DISTINCT repo, agent FROM ${sessions}) AS active,
        LATERAL (
          SELECT always_on_chars, files FROM instruction_facts
          WHERE repo = active.repo AND agent = active.agent
          ORDER BY seen_at DESC, session_id DESC LIMIT 1
        ) AS latest
        ORDER BY agent`);
    });
  }
}
