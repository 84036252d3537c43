import type { Whose } from '@burnwhy/contract';
import type { Queries } from '../database/database';
import { join, type Sql, sql } from '../database/sql';
import type { Person } from '../people/person';
import { IS_PERSON } from '../reports/fact-queries';
import { IS_OPEN, RECORDED_IN_THE_OPEN } from './open-sessions';

const IS_SHARED = sql`shared_at IS NOT NULL`;

const isOwn = (viewer: Person): Sql => sql`person_id = ${viewer.id}`;

/** Conditions on `sessions`, of which one is enough under any visibility. */
function standingGrounds(viewer: Person): Sql[] {
  return [isOwn(viewer), IS_SHARED, ...(viewer.role === 'admin' ? [sql`NOT ${IS_PERSON}`] : [])];
}

/**
 * This or `listedFor` is the condition on every query that shows single sessions, their flags or
 * their text. A person sees their own, those that were shared, and those recorded in the open. An
 * admin sees no more of other people than a member does, but also sees service accounts.
 */
export function visibleTo(viewer: Person): Sql {
  const grounds = join([...standingGrounds(viewer), RECORDED_IN_THE_OPEN], ' OR ');
  // CASE hides the grounds from the planner, which would expect few sessions and start from them.
  return sql`EXISTS (
    SELECT FROM sessions WHERE sessions.id = session_id AND CASE WHEN ${grounds} THEN true END)`;
}

/** Passes what `visibleTo` does, in the form that is quick for a list. It holds for this snapshot. */
export async function listedFor(
  snapshot: Queries,
  viewer: Person,
  whose: Whose = 'all',
): Promise<Sql> {
  if (whose === 'mine') return isOwn(viewer);
  if (whose === 'shared') return amongFew([sql`${IS_SHARED} AND NOT ${isOwn(viewer)}`]);
  const { isOpen } = await snapshot.row<{ isOpen: boolean }>(sql`SELECT ${IS_OPEN} AS "isOpen"`);
  return isOpen ? visibleTo(viewer) : amongFew(standingGrounds(viewer));
}

/** Unlike OR, a union lets each ground use its own index. */
function amongFew(grounds: Sql[]): Sql {
  const sessions = grounds.map((ground) => sql`SELECT id FROM sessions WHERE ${ground}`);
  return sql`session_id IN (${join(sessions, ' UNION ALL ')})`;
}

/** Selects a fact's SessionOwner. It is only for rows that have passed either condition. */
export function ownerSeenBy(viewer: Person): Sql {
  return sql`(
    SELECT json_build_object(
      'name', people.name, 'isViewer', people.id = ${viewer.id}, 'isService', people.kind = 'service')
    FROM people WHERE people.id = person_id)`;
}
