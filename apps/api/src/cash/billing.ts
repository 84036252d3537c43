import { type Sql, sql } from '../database/sql';

/** One row for each person and agent, so that a join to it multiplies nothing. */
const SEATED = sql`
  SELECT holder_id AS person_id, agent, array_agg(daterange(first_day, last_day + 1)) AS seat_days
  FROM seats JOIN seat_plans ON seat_plans.id = plan_id GROUP BY holder_id, agent`;

/**
 * Selects the `usage_facts` that meet a condition, and whether their person `has_seat`. A session
 * that pays for nothing is on neither side of a split.
 */
export function billedFacts(condition: Sql): Sql {
  return sql`
    SELECT *, coalesce(day <@ ANY (seat_days), false) AS has_seat
    FROM usage_facts LEFT JOIN (${SEATED}) AS seated USING (person_id, agent)
    WHERE ${condition} AND model IS NOT NULL`;
}

/** Of such a row. What a transcript says of the channel outranks a seat. */
export const IS_COVERED = sql`coalesce(channel = 'subscription', has_seat)`;
