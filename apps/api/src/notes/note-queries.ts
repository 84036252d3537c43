import type { SessionQuery } from '@burnwhy/contract';
import { fold } from '@burnwhy/sessions';
import { allOf, type Sql, sql } from '../database/sql';
import type { Person } from '../people/person';

// All of these are about a row of `session_facts` that has passed `visibleTo`. A session's name is
// seen with the session. The rest is its owner's, so no filter may give it away either.

const ITS_NOTES = sql`session_notes WHERE session_notes.session_id = session_facts.session_id`;

function isOwner(viewer: Person): Sql {
  return sql`session_facts.person_id = ${viewer.id}`;
}

function hasNotes(condition: Sql): Sql {
  return sql`EXISTS (SELECT FROM ${ITS_NOTES} AND ${condition})`;
}

/** Selects SessionLabels. */
export function labelsSeenBy(viewer: Person): Sql {
  return sql`json_build_object(
    'name', (SELECT name FROM ${ITS_NOTES}),
    'pinned', ${isOwner(viewer)} AND ${hasNotes(sql`pinned`)},
    'tags', coalesce((SELECT tags FROM ${ITS_NOTES} AND ${isOwner(viewer)}), '{}'))`;
}

export function hasAnyTag(viewer: Person, tags: readonly string[]): Sql {
  return allOf(isOwner(viewer), hasNotes(sql`folded_tags && ${tags.map(fold)}::text[]`));
}

export function labelledAs(viewer: Person, { name, tag, pinned }: SessionQuery): Sql {
  return allOf(
    name && hasNotes(sql`strpos(folded_name, ${fold(name)}) > 0`),
    tag && hasAnyTag(viewer, [tag]),
    pinned && allOf(isOwner(viewer), hasNotes(sql`pinned`)),
  );
}
