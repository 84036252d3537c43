import { UNKNOWN_MODEL } from '@burnwhy/contract';
import { asksForMessages, fold, type Query } from '@burnwhy/sessions';
import { allOf, type Sql, sql } from '../database/sql';
import { hasAnyTag } from '../notes/note-queries';
import type { Person } from '../people/person';
import { holdsAny } from './holding';

const OF_THIS_SESSION = sql`session_id = session_facts.session_id`;

/** A query that names flags and no messages has those flags for its hits. */
export function asksForFlags(query: Query): boolean {
  return query.filters.flag.length > 0 && !asksForMessages(query);
}

/** A condition on `flags`. Dismissed ones count, as they do on a laptop. */
export function fittingFlags(query: Query): Sql {
  const { filters, after, before } = query;
  const isOfKind = sql`kind = ANY(${filters.flag})`;
  if (!asksForFlags(query)) return isOfKind;
  const model = sql`lower(nullif(flags.model, ${UNKNOWN_MODEL}) COLLATE "C")`;
  return allOf(
    isOfKind,
    filters.model.length > 0 && holdsAny(model, filters.model),
    after !== null && sql`flags.day >= ${after}`,
    before !== null && sql`flags.day <= ${before}`,
  );
}

function outlineConditions(query: Query): Sql[] {
  const { repo, branch } = query.filters;
  const { after, before } = asksForFlags(query) ? { after: null, before: null } : query;
  return [
    repo.length > 0 && holdsAny(sql`outlines.repos`, repo.map(fold)),
    branch.length > 0 && holdsAny(sql`outlines.branch`, branch.map(fold)),
    // Each message's day is checked later. These let a search reach past the latest sessions.
    after !== null && sql`${after}::date <= ANY(days)`,
    before !== null && sql`${before}::date >= ANY(days)`,
  ].filter((condition) => condition !== false);
}

/** A condition on `session_facts`: all that the query asks of a session as a whole. */
export function fittingSessions(viewer: Person, query: Query): Sql {
  const { agent, flag, tag } = query.filters;
  const ofOutline = outlineConditions(query);
  return allOf(
    agent.length > 0 && sql`agent = ANY(${agent})`,
    tag.length > 0 && hasAnyTag(viewer, tag),
    flag.length > 0 &&
      sql`EXISTS (SELECT FROM flags WHERE ${OF_THIS_SESSION} AND ${fittingFlags(query)})`,
    ofOutline.length > 0 &&
      sql`EXISTS (SELECT FROM outlines WHERE ${OF_THIS_SESSION} AND ${allOf(...ofOutline)})`,
  );
}
