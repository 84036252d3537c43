import type { FindingsPage, FoundSession, SharedText, Totals } from '@burnwhy/contract';
import type { Query } from '@burnwhy/sessions';
import { z } from 'zod';
import type { Queries } from '../database/database';
import { allOf, join, sql, unnest } from '../database/sql';
import { labelsSeenBy } from '../notes/note-queries';
import type { Person } from '../people/person';
import { isoTime, PUBLIC_ID, REPO_OR_NULL, TOTALS } from '../reports/fact-queries';
import { FLAG_FIELDS, type FlagRow } from '../reports/flags/flag-queries';
import { listedFor, ownerSeenBy } from '../visibility/visible-sessions';
import { type Match, type MessageQuery, planMessages } from './message-plan';
import type { Places } from './outline-rows';
import { fittingFlags, fittingSessions } from './session-conditions';
import type { Scope } from './text-test';

/** Bounds one search's work, where a large team's sessions are all open. */
export const MAX_SESSIONS_SEARCHED = 10_000;

export interface ListedSession extends Omit<FoundSession, 'opening' | 'more'> {
  rowId: number;
  firstPrompt: string | null;
}

export interface Layout {
  threads: string[];
  places: Places;
}

export interface TextName {
  rowId: number;
  ref: number;
}

export type NamedText = TextName & Pick<SharedText, 'field' | 'text'>;

/** One person's search, inside a snapshot. Every id that it takes comes from its `scope`. */
export class SearchRepository {
  constructor(
    private readonly snapshot: Queries,
    private readonly viewer: Person,
  ) {}

  /** The visible sessions that fit as a whole, the most recently active first. */
  async scope(query: Query, { session }: FindingsPage): Promise<Scope & { partial: boolean }> {
    const publicId = z.guid().safeParse(session).data ?? null;
    const isWanted = allOf(
      await listedFor(this.snapshot, this.viewer),
      session && sql`session_id = (SELECT id FROM sessions WHERE public_id = ${publicId})`,
      fittingSessions(this.viewer, query),
    );
    const rows = await this.snapshot.rows<{ id: number; ownerId: string }>(sql`
      SELECT session_id AS id, person_id AS "ownerId" FROM session_facts WHERE ${isWanted}
      ORDER BY last_active_at DESC, session_id LIMIT ${MAX_SESSIONS_SEARCHED + 1}`);
    const searched = rows.slice(0, MAX_SESSIONS_SEARCHED);
    return {
      sessionIds: searched.map(({ id }) => id),
      ownerIds: [...new Set(searched.map(({ ownerId }) => ownerId))],
      partial: rows.length > searched.length,
    };
  }

  /** Every session with a match, in the scope's order. Those on the page come with their first. */
  async matches(
    query: MessageQuery,
    scope: Scope,
    { offset, limit, perSession }: { offset: number; limit: number; perSession: number | null },
  ): Promise<{ rowId: number; matches: Match[] | null }[]> {
    const { candidates, hasMatch, matches } = planMessages(query, scope);
    const fitting = sql`fitting AS MATERIALIZED (
      SELECT session_id, row_number() OVER (ORDER BY recency) AS rank
      FROM unnest(${scope.sessionIds}::int[]) WITH ORDINALITY AS scope (session_id, recency)
      JOIN outlines USING (session_id)
      WHERE ${hasMatch})`;
    const isOnPage = sql`rank > ${offset} AND rank <= ${offset + limit}`;
    const idsOnPage = sql`ARRAY(SELECT session_id FROM fitting WHERE ${isOnPage})`;
    const onPage = matches(sql`session_id = ANY(${idsOnPage})`);
    // The planner takes comparing grams for cheap, and would scan the table for a common word. It
    // also expects few candidates, and would sort them all where hashing is quicker.
    await this.snapshot.run(sql`SET LOCAL enable_seqscan = off; SET LOCAL enable_sort = off`);
    return this.snapshot.rows(sql`
      WITH ${join([...candidates, fitting])}
      SELECT session_id AS "rowId", CASE WHEN ${isOnPage} THEN (
        SELECT (SELECT json_agg(first) FROM (${onPage} LIMIT ${perSession}) AS first)
        FROM outlines WHERE outlines.session_id = fitting.session_id) END AS matches
      FROM fitting ORDER BY rank`);
  }

  async expired(ids: readonly number[]): Promise<Set<number>> {
    const rows = await this.snapshot.rows<{ id: number }>(
      sql`SELECT session_id AS id FROM expiries WHERE session_id = ANY(${ids})`,
    );
    return new Set(rows.map(({ id }) => id));
  }

  /** A thread at a time, as the session's page has them. */
  flags(query: Query, ids: readonly number[]): Promise<(FlagRow & { rowId: number })[]> {
    return this.snapshot.rows(sql`
      SELECT session_id AS "rowId", ${FLAG_FIELDS} FROM flags
      WHERE session_id = ANY(${ids}) AND ${fittingFlags(query)}
      ORDER BY (
        SELECT array_position(threads, coalesce(flags.thread, '')) FROM outlines
        WHERE outlines.session_id = flags.session_id), position`);
  }

  total(ids: readonly number[]): Promise<Totals> {
    return this.snapshot.row(sql`SELECT ${TOTALS} FROM usage_facts WHERE session_id = ANY(${ids})`);
  }

  async countWithoutText(ids: readonly number[]): Promise<number> {
    const { count } = await this.snapshot.row<{ count: number }>(sql`
      SELECT count(*) FROM unnest(${ids}::int[]) AS id
      WHERE (SELECT session_id FROM texts WHERE session_id = id LIMIT 1) IS NULL`);
    return count;
  }

  /** In the order of the ids. */
  sessions(ids: readonly number[]): Promise<ListedSession[]> {
    const ofThisSession = sql`session_id = session_facts.session_id`;
    return this.snapshot.rows(sql`
      SELECT session_id AS "rowId", ${PUBLIC_ID} AS id, native_id AS "sessionId", agent,
        ${REPO_OR_NULL} AS repo, branch, ${isoTime('last_active_at')} AS "lastActiveAt",
        ${ownerSeenBy(this.viewer)} AS owner, ${labelsSeenBy(this.viewer)} AS labels,
        (SELECT to_json(sums) FROM (SELECT ${TOTALS} FROM usage_facts WHERE ${ofThisSession}) AS sums)
          AS total,
        (SELECT text FROM texts WHERE ${ofThisSession}
          AND ref = (SELECT opening FROM outlines WHERE ${ofThisSession}) LIMIT 1) AS "firstPrompt"
      FROM session_facts WHERE session_id = ANY(${ids})
      ORDER BY array_position(${ids}::int[], session_id)`);
  }

  async layouts(ids: readonly number[]): Promise<Map<number, Layout>> {
    const rows = await this.snapshot.rows<Layout & { id: number }>(
      sql`SELECT session_id AS id, threads, places FROM outlines WHERE session_id = ANY(${ids})`,
    );
    return new Map(rows.map((row) => [row.id, row]));
  }

  texts(names: readonly TextName[]): Promise<NamedText[]> {
    const given = unnest(names, {
      session_id: ['int', ({ rowId }) => rowId],
      ref: ['bigint', ({ ref }) => ref],
    });
    return this.snapshot.rows(sql`
      SELECT session_id AS "rowId", ref, field, text
      FROM ${given} JOIN texts USING (session_id, ref)`);
  }
}
