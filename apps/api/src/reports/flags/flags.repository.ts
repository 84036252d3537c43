import {
  type Day,
  type Dismissal,
  type Filters,
  type FlagFilters,
  type FlagKind,
  type FlagQuery,
  type FlagSummary,
  type FlagTally,
  type Period,
  periodBefore,
  type SessionOwner,
  sumOf,
} from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { Database, type Queries } from '../../database/database';
import { allOf, raw, type Sql, sql } from '../../database/sql';
import type { Person } from '../../people/person';
import { countIds, type Uncounted, withSessionCount } from '../../rollups/number-list';
import { SESSION_IDS } from '../../rollups/rollup';
import { FLAGS, SPEND } from '../../rollups/rollups';
import { summed } from '../../rollups/summed';
import { listedFor, ownerSeenBy } from '../../visibility/visible-sessions';
import { PUBLIC_ID, REPO_OR_NULL } from '../fact-queries';
import { type Admitted, factsBy } from '../folding';
import { listingOf } from '../listing';
import { countedFlags, FLAG_FIELDS, type FlagRow, matchingFlags } from './flag-queries';

interface ListedFlag extends FlagRow {
  session: string;
  /** The agent's own id for the whole session. */
  nativeId: string;
  agent: string;
  repo: string | null;
  owner: SessionOwner;
}

interface Names {
  kind: FlagKind;
  repo: string | null;
}

/** The flags of each kind or repository, beside their count in the period before. Dearest first. */
async function talliesBy<By extends keyof Names>(
  snapshot: Queries,
  filters: Admitted<FlagFilters & Period>,
  column: By,
): Promise<(Uncounted<FlagTally> & { name: Names[By] })[]> {
  const countedIn = async (period: Period): Promise<Sql> => sql`
    ${await factsBy(snapshot, FLAGS, { ...filters, ...period }, [column])}
    WHERE ${countedFlags(filters)} GROUP BY ${raw(column)}`;
  return snapshot.rows(sql`
    SELECT ${column === 'repo' ? REPO_OR_NULL : sql`kind`} AS name, coalesce(count, 0) AS count,
      coalesce(previous_count, 0) AS "previousCount", sessions,
      CASE WHEN count IS NULL THEN 0 ELSE current.usd END AS usd
    FROM (
      SELECT ${raw(column)}, sum(flags) AS count, sum(usd) AS usd, ${SESSION_IDS} AS sessions
      FROM ${await countedIn(filters)}
    ) AS current FULL JOIN (
      SELECT ${raw(column)}, sum(flags) AS previous_count FROM ${await countedIn(periodBefore(filters))}
    ) AS previous USING (${raw(column)})
    ORDER BY current.count IS NULL, current.usd DESC NULLS LAST, ${raw(column)}`);
}

@Injectable()
export class FlagsRepository {
  constructor(private readonly database: Database) {}

  dearest(viewer: Person, query: FlagQuery): Promise<{ flags: ListedFlag[]; total: number }> {
    return this.database.snapshot(async (snapshot) => {
      const listed = allOf(await listedFor(snapshot, viewer, query.whose), matchingFlags(query));
      const { rows, total } = await listingOf(snapshot, 'flags', listed, query);
      const flags = await snapshot.rows<ListedFlag>(sql`
        SELECT ${FLAG_FIELDS}, ${PUBLIC_ID} AS session, agent, ${REPO_OR_NULL} AS repo,
          ${ownerSeenBy(viewer)} AS owner,
          (SELECT native_id FROM session_facts WHERE session_id = flags.session_id) AS "nativeId"
        FROM ${rows}
        ORDER BY usd DESC NULLS LAST, began_at DESC, session_id, position
        LIMIT ${query.limit} OFFSET ${query.offset}`);
      return { flags, total };
    });
  }

  summary(filters: Admitted<FlagFilters & Period>): Promise<FlagSummary> {
    return this.database.snapshot(async (snapshot) => {
      const kinds = await talliesBy(snapshot, filters, 'kind');
      const repos = await talliesBy(snapshot, filters, 'repo');
      const { usd } = await snapshot.row<Pick<FlagTally, 'usd'>>(sql`
        SELECT CASE WHEN count(*) = 0 THEN 0 ELSE sum(usd) END AS usd
        FROM ${await summed(snapshot, FLAGS, filters)} WHERE ${countedFlags(filters)}`);
      return {
        total: {
          count: sumOf(kinds, ({ count }) => count),
          previousCount: sumOf(kinds, ({ previousCount }) => previousCount),
          sessions: countIds(...kinds.map(({ sessions }) => sessions)),
          usd,
        },
        kinds: kinds.map(({ name, ...tally }) => ({ kind: name, ...withSessionCount(tally) })),
        repos: repos.map(({ name, ...tally }) => ({ repo: name, ...withSessionCount(tally) })),
      };
    });
  }

  /** The dearest kind's days come first. */
  daily(filters: FlagFilters): Promise<{ kind: FlagKind; day: Day; count: number; usd: number }[]> {
    return this.database.snapshot(async (snapshot) =>
      snapshot.rows(sql`
        SELECT kind, day, sum(flags) AS count, coalesce(sum(usd), 0) AS usd
        FROM ${await summed(snapshot, FLAGS, filters, ['day'])}
        WHERE ${countedFlags(filters)} GROUP BY kind, day
        ORDER BY sum(sum(usd)) OVER (PARTITION BY kind) DESC NULLS LAST, kind`),
    );
  }

  dailyRequests(filters: Filters): Promise<{ day: Day; requests: number }[]> {
    return this.database.snapshot(async (snapshot) =>
      snapshot.rows(sql`
        SELECT day, sum(requests) AS requests
        FROM ${await summed(snapshot, SPEND, filters, ['day'])} GROUP BY day`),
    );
  }

  /** False if the flag is not the owner's own: being allowed to see it would not be enough. */
  async setDismissed(owner: Person, { session, key, dismissed }: Dismissal): Promise<boolean> {
    const change = dismissed
      ? sql`INSERT INTO dismissals (session_id, key) SELECT * FROM flag ON CONFLICT DO NOTHING`
      : sql`DELETE FROM dismissals WHERE (session_id, key) IN (SELECT * FROM flag)`;
    const found = await this.database.run(sql`
      WITH flag AS (
        SELECT session_id, key FROM flags WHERE person_id = ${owner.id} AND key = ${key}
          AND session_id = (SELECT id FROM sessions WHERE public_id = ${session})
      ), changed AS (${change})
      SELECT FROM flag`);
    return found > 0;
  }
}
