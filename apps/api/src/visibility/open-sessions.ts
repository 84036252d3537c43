import { raw, type Sql, sql } from '../database/sql';

/** Null under `private`, so that no comparison with it holds. */
const OPEN_SINCE = sql`(SELECT open_since FROM visibility)`;

export const IS_OPEN = sql`${OPEN_SINCE} IS NOT NULL`;

/** By both clocks: a backfill arrives late, and a laptop's clock may run ahead. */
function beganInTheOpen(table: string): Sql {
  const session = raw(table);
  return sql`${session}.received_at >= ${OPEN_SINCE}
    AND to_timestamp((${session}.header ->> 'startedAt')::float8 / 1000) >= ${OPEN_SINCE}`;
}

/** A fork holds a copy of its origin, so its whole line must be open, back to the first. */
const COPIES_NOTHING_PRIVATE = sql`(sessions.header ->> 'forkedFrom' IS NULL OR EXISTS (
  WITH RECURSIVE line (origin_key) AS (
    SELECT sessions.header ->> 'forkedFrom'
    UNION
    SELECT origin.header ->> 'forkedFrom' FROM line JOIN sessions AS origin
      ON origin.person_id = sessions.person_id AND origin.key = origin_key
    WHERE ${beganInTheOpen('origin')}
  )
  SELECT FROM line WHERE origin_key IS NULL))`;

/**
 * A condition on `sessions`, under that name: visibility is `open`, and has been since before the
 * session began.
 */
export const RECORDED_IN_THE_OPEN = sql`(
  ${IS_OPEN} AND ${beganInTheOpen('sessions')} AND ${COPIES_NOTHING_PRIVATE})`;
