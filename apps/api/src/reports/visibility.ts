import { type Sql, sql } from '../database/sql';
import type { Person } from '../people/person';

/**
 * The condition on every query that shows single sessions or their flags. A person sees their
 * own, and an admin is no exception. Figures that name nobody are for the whole team.
 */
export function visibleTo(viewer: Person): Sql {
  return sql`person_id = ${viewer.id}`;
}
