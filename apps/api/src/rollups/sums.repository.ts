import type { Day, Period } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { Database, type Queries } from '../database/database';
import { tryLock } from '../database/locks';
import { join, raw, type Sql, sql, together } from '../database/sql';
import { matching } from '../reports/fact-queries';
import type { Layout, Rollup } from './rollup';
import { ROLLUPS } from './rollups';
import { lengthsOf, stretchOf } from './stretches';

// What reports rely on: a stretch without a stale day has sums, and they equal its facts.

const LAYOUTS = ROLLUPS.flatMap((rollup) => rollup.layouts.map((layout) => ({ rollup, layout })));

/** The first days of the stretches that hold any of these days. */
function startsOf(days: readonly Day[], length: number): Day[] {
  return [...new Set(days.map((day) => stretchOf(day, length).from))];
}

/** Deletes the sums that any of these days is part of. */
function forgetting(days: readonly Day[]): Sql {
  const deletions = LAYOUTS.flatMap(({ rollup, layout }) =>
    lengthsOf(layout).map(
      (length) => sql`
        DELETE FROM ${raw(rollup.table)}
        WHERE layout = ${layout.name} AND days = ${length} AND day = ANY(${startsOf(days, length)})`,
    ),
  );
  return together(deletions);
}

/** Sums the stretches with these first days, from the next shorter ones or else from the facts. */
function summing(rollup: Rollup, layout: Layout, length: number, starts: Day[]): Sql {
  const { table, keys, measures } = rollup;
  const dimensions = [...keys, ...layout.by].map((column) => raw(column));
  const columns = [...dimensions, ...Object.keys(measures).map((column) => raw(column))];
  const shorter = lengthsOf(layout).findLast((other) => other < length);
  const inStretches = join(
    starts.map((start) => matching(stretchOf(start, length))),
    ' OR ',
  );
  const parts = shorter
    ? sql`SELECT * FROM ${raw(table)}
        WHERE layout = ${layout.name} AND days = ${shorter} AND (${inStretches})`
    : rollup.facts(sql`(${inStretches})`);
  const [earliest] = starts;
  return sql`
    INSERT INTO ${raw(table)} (layout, days, day, ${join(columns)})
    SELECT ${layout.name}, ${length}::int, day - (day - ${earliest}::date) % ${length}::int AS start,
      ${join([...dimensions, ...Object.values(measures)])}
    FROM (${parts}) AS parts GROUP BY start, ${join(dimensions)}`;
}

async function daysFrom(queries: Queries, query: Sql): Promise<Day[]> {
  return (await queries.rows<{ day: Day }>(query)).map(({ day }) => day);
}

/** Keeps the sums. Workers take turns, and one that finds another at it does nothing. */
@Injectable()
export class SumsRepository {
  constructor(private readonly database: Database) {}

  /**
   * Deletes what stale days have made useless, which may name what has been erased, and all but
   * one of each day's marks. Returns the days that have not changed for a while, latest first.
   */
  tidy(quietSeconds: number): Promise<Day[]> {
    return this.database.transaction(async (transaction) => {
      if (!(await tryLock(transaction, 'sums'))) return [];
      const stale = await transaction.rows<{ day: Day; isQuiet: boolean }>(sql`
        WITH latest AS (
          SELECT DISTINCT ON (day) * FROM stale_days ORDER BY day DESC, marked_at DESC
        ), earlier AS (
          DELETE FROM stale_days USING latest
          WHERE stale_days.day = latest.day
            AND (stale_days.transaction_id, stale_days.marked_at)
              <> (latest.transaction_id, latest.marked_at))
        SELECT day, marked_at <= now() - make_interval(secs => ${quietSeconds}) AS "isQuiet"
        FROM latest ORDER BY day DESC`);
      if (stale.length > 0) await transaction.run(forgetting(stale.map(({ day }) => day)));
      return stale.filter(({ isQuiet }) => isQuiet).map(({ day }) => day);
    });
  }

  /** Sums some stale days of a longest stretch, and each stretch that this leaves without one. */
  sum(stretch: Period, days: readonly Day[]): Promise<void> {
    return this.database.transaction(async (transaction) => {
      if (!(await tryLock(transaction, 'sums'))) return;
      // The marks go first. Facts that change from here on bring a mark that outlasts this work.
      const taken = await daysFrom(
        transaction,
        sql`WITH marks AS (DELETE FROM stale_days WHERE day = ANY(${days}) RETURNING day)
          SELECT DISTINCT day FROM marks ORDER BY day`,
      );
      if (taken.length === 0) return;
      const left = await daysFrom(
        transaction,
        sql`SELECT DISTINCT day FROM stale_days WHERE ${matching(stretch)}`,
      );

      await transaction.run(forgetting(taken));
      for (const { rollup, layout } of LAYOUTS) {
        for (const length of lengthsOf(layout)) {
          const waiting = startsOf(left, length);
          const starts = startsOf(taken, length).filter((start) => !waiting.includes(start));
          if (starts.length > 0) await transaction.run(summing(rollup, layout, length, starts));
        }
      }
    });
  }
}
