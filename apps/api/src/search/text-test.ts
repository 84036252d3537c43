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
  /** For a `WITH` clause. Null where each text is read instead, as when a choice has no gram. */
  readonly candidates: Sql | null;
  private readonly name: Sql;

  constructor(
    name: string,
    private readonly choices: readonly string[][],
    ownerIds: Scope['ownerIds'],
    /** A condition on `session_id`. Null where so few texts are asked about that no index pays. */
    indexedFor: Sql | null,
  ) {
    this.name = raw(name);
    const grams = choices.map((parts) => [...new Set(parts.flatMap(gramsOf))]);
    const isCandidate = allOf(
      anyOf(grams.map((all) => sql`grams @> ${all}::smallint[]`)),
      ownerIds.length <= MAX_OWNERS && sql`grams && ${ownerIds.map(ownerGram)}::smallint[]`,
    );
    // OFFSET keeps the planner from going by session, and so reading the grams of every text.
    this.candidates =
      !indexedFor || grams.some(({ length }) => length === 0)
        ? null
        : sql`${this.name} AS MATERIALIZED (
          SELECT session_id, array_agg(ref) AS refs, array_agg(ctid) AS addresses
          FROM (SELECT session_id, ref, ctid FROM texts WHERE ${isCandidate} OFFSET 0) AS indexed
          WHERE ${indexedFor} GROUP BY session_id)`;
  }

  /** A condition on `outlines`. */
  mayPassInSession(): Sql {
    return this.candidates
      ? sql`outlines.session_id IN (SELECT session_id FROM ${this.name})`
      : sql`EXISTS (SELECT FROM texts WHERE texts.session_id = outlines.session_id)`;
  }

  /**
   * Selects the sessions in which some message or result passes. It goes from the candidates
   * straight to their rows and stops at a session's first, so it never walks an outline.
   */
  sessionsPassing(): Sql | null {
    return (
      this.candidates &&
      sql`
      SELECT session_id FROM ${this.name} JOIN outlines USING (session_id)
      WHERE EXISTS (
        SELECT FROM (SELECT unnest(addresses) AS address) AS candidate
        WHERE (
          SELECT CASE WHEN ${this.holds()} THEN ref = ANY(outlines.refs || result_refs) END
          FROM texts WHERE ctid = address)
        OFFSET 0)`
    );
  }

  /**
   * A condition on one message of `outlines`, in a session that is `among` those asked about. It
   * reads the text only of a candidate.
   */
  passes(ref: Sql, among: Sql): Sql {
    const isCandidate = this.candidates
      ? sql`(outlines.session_id, ${ref}) IN (
          SELECT session_id, unnest(refs) FROM ${this.name} WHERE ${among})`
      : sql`${ref} <> 0`;
    return sql`CASE WHEN ${isCandidate} THEN (
      SELECT bool_or(${this.holds()}) IS TRUE FROM texts
      WHERE (texts.session_id, texts.ref) = (outlines.session_id, ${ref})) ELSE false END`;
  }

  /** A condition on `texts`. */
  private holds(): Sql {
    const holdsAll = (parts: string[]): Sql =>
      allOf(...parts.map((part) => holdsAny(sql`folded`, [part])));
    return anyOf(this.choices.map(holdsAll));
  }
}
