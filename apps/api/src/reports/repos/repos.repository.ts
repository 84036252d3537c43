import { NO_REPO, OTHER, type Period, periodBefore, type RepoSummary } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { Database } from '../../database/database';
import { type Sql, sql } from '../../database/sql';
import { type NumberList, type Uncounted, withSessionCount } from '../../rollups/number-list';
import { type Rollup, SESSION_IDS } from '../../rollups/rollup';
import { CONTEXTS, FLAGS, SPEND, WORKERS } from '../../rollups/rollups';
import { HIT_RATE } from '../context/cache.repository';
import {
  INSTRUCTION_SAMPLE,
  type InstructionSample,
  instructionSizeOf,
  medianOf,
  STARTUPS,
} from '../context/context-sizes';
import { IS_PERSON, USD } from '../fact-queries';
import { countedFlags } from '../flags/flag-queries';
import { type Admitted, factsBy } from '../folding';

type RepoRow = InstructionSample &
  Uncounted<Omit<RepoSummary['repos'][number], 'startupContext' | 'instructionChars'>> & {
    startups: NumberList;
  };

/** Hops through the index from each name to the next, where DISTINCT would read every fact. */
const ALL_NAMES = sql`
  WITH RECURSIVE repos (name) AS (
    SELECT min(repo) FROM usage_facts
    UNION ALL
    SELECT (SELECT min(repo) FROM usage_facts WHERE repo > name) FROM repos WHERE name IS NOT NULL
  )
  SELECT name FROM repos`;

@Injectable()
export class ReposRepository {
  constructor(private readonly database: Database) {}

  names(filters: Admitted): Promise<string[]> {
    return this.database.snapshot(async (snapshot) => {
      const names = filters.folding
        ? sql`SELECT DISTINCT repo AS name FROM ${await factsBy(snapshot, SPEND, filters, ['repo'])}`
        : ALL_NAMES;
      const repos = await snapshot.rows<{ name: string }>(sql`
        SELECT name FROM (${names}) AS names WHERE name NOT IN (${NO_REPO}, ${OTHER}) ORDER BY name`);
      return repos.map(({ name }) => name);
    });
  }

  async summaries(filters: Admitted<Period>): Promise<RepoSummary['repos']> {
    const rows = await this.database.snapshot(async (snapshot) => {
      const byRepo = (rollup: Rollup, period: Period = filters): Promise<Sql> =>
        factsBy(snapshot, rollup, { ...filters, ...period }, ['repo']);
      return snapshot.rows<RepoRow>(sql`
        WITH current AS (
          SELECT repo, ${USD} AS usd, ${HIT_RATE} AS hit_rate, ${SESSION_IDS} AS sessions
          FROM ${await byRepo(SPEND)} GROUP BY repo
        ), previous AS (
          SELECT repo, ${USD} AS usd FROM ${await byRepo(SPEND, periodBefore(filters))} GROUP BY repo
        ), staffed AS (
          SELECT repo, count(*) AS people
          FROM (SELECT DISTINCT repo, person_id FROM ${await byRepo(WORKERS)}) AS workers
          WHERE ${IS_PERSON} GROUP BY repo
        ), flagged AS (
          SELECT repo, sum(flags) AS flags
          FROM ${await byRepo(FLAGS)} WHERE ${countedFlags(filters)} GROUP BY repo
        ), contexts AS (
          SELECT repo, ${STARTUPS} AS startups, ${INSTRUCTION_SAMPLE}
          FROM ${await byRepo(CONTEXTS)} GROUP BY repo
        )
        SELECT repo AS name,
          CASE WHEN current.repo IS NULL THEN 0 ELSE current.usd END AS usd,
          CASE WHEN previous.repo IS NULL THEN 0 ELSE previous.usd END AS "previousUsd",
          sessions, coalesce(people, 0) AS people, coalesce(flags, 0) AS flags,
          hit_rate AS "cacheHitRate", startups, measured, assumed
        FROM current FULL JOIN previous USING (repo) FULL JOIN flagged USING (repo)
          LEFT JOIN staffed USING (repo) LEFT JOIN contexts USING (repo)
        ORDER BY current.repo IS NULL, current.usd DESC NULLS LAST, previous.usd DESC NULLS LAST, repo`);
    });
    return rows.map(({ startups, measured, assumed, ...repo }) => ({
      ...withSessionCount(repo),
      startupContext: medianOf([startups]),
      instructionChars: instructionSizeOf(repo.name, [{ measured, assumed }]).instructionChars,
    }));
  }
}
