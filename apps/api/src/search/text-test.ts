import { allOf, raw, type Sql, sql } from '../database/sql';
import { gramsOf, ownerGram } from './grams';
import { anyOf, holdsAny } from './holding';

/** Past this, naming each owner costs the index more than it saves. */
const MAX_OWNERS = 20;

/** The sessions that a search looks through. */
export interface Scope {
  sessionIds: number[];
  ownerIds: string[];
}

/** Asks whether a text holds all the parts of any one choice. The index names the candidates. */
export class TextTest {
  /** For a `WITH` clause. Null where a choice has no gram, so that every text must be read. */
  readonly candidates: Sql | null;
  private readonly name: Sql;

  constructor(
    name: string,
    private readonly choices: readonly string[][],
    { sessionIds, ownerIds }: Scope,
  ) {
    this.name = raw(name);
    const grams = choices.map((parts) => [...new Set(parts.flatMap(gramsOf))]);
    const isCandidate = allOf(
      anyOf(grams.map((all) => sql`grams @> ${all}::smallint[]`)),
      ownerIds.length <= MAX_OWNERS && sql`grams && ${ownerIds.map(ownerGram)}::smallint[]`,
    );
    // OFFSET keeps the planner from going by session, and so reading the grams of every text.
    this.candidates = grams.some(({ length }) => length === 0)
      ? null
      : sql`${this.name} AS MATERIALIZED (
          SELECT session_id, array_agg(ref) AS refs
          FROM (SELECT session_id, ref FROM texts WHERE ${isCandidate} OFFSET 0) AS indexed
          WHERE session_id = ANY(${sessionIds}) GROUP BY session_id)`;
  }

  /** A condition on `outlines`. */
  mayPassInSession(): Sql {
    return this.candidates
      ? sql`outlines.session_id IN (SELECT session_id FROM ${this.name})`
      : sql`EXISTS (SELECT FROM texts WHERE texts.session_id = outlines.session_id)`;
  }

  /** A condition on one message of `outlines`. It reads the text only of a candidate. */
  passes(ref: Sql): Sql {
    const holdsAll = (parts: string[]): Sql =>
      allOf(...parts.map((part) => holdsAny(sql`folded`, [part])));
    const isCandidate = this.candidates
      ? sql`(outlines.session_id, ${ref}) IN (SELECT session_id, unnest(refs) FROM ${this.name})`
      : sql`${ref} <> 0`;
    return sql`CASE WHEN ${isCandidate} THEN (
      SELECT bool_or(${anyOf(this.choices.map(holdsAll))}) IS TRUE FROM texts
      WHERE (texts.session_id, texts.ref) = (outlines.session_id, ${ref})) ELSE false END`;
  }
}
