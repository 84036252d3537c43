import { type Filters, NO_REPO, type Totals } from '@burnwhy/contract';
import { allOf, columnName, join, raw, type Sql, sql } from '../database/sql';

/** What no URL can ask for: a part of a repository is a set of its sessions. */
export interface FactFilters extends Filters {
  sessionIds?: readonly number[];
}

/** A fact counts for the squad that its person was in on its day, which is within `period`. */
export function inSquad(name: string, period: Pick<FactFilters, 'from' | 'to'> = {}): Sql {
  const members = sql`squad_members WHERE squad_id = (SELECT id FROM squads WHERE squads.name = ${name})`;
  const membersFor = (from: Sql, to: Sql): Sql => sql`${members}
    AND coalesce(first_day, '-infinity') <= ${from} AND coalesce(last_day, 'infinity') >= ${to}`;
  const { from = '-infinity', to = 'infinity' } = period;
  // The first line leads to the index by person. Only those who moved are then asked about by day.
  return sql`(person_id = ANY(ARRAY(SELECT member_id FROM ${members})) AND (
    person_id = ANY(ARRAY(SELECT member_id FROM ${membersFor(sql`${from}::date`, sql`${to}::date`)}))
    OR EXISTS (SELECT FROM ${membersFor(sql`day`, sql`day`)} AND member_id = person_id)))`;
}

/** A condition on any table of facts: they all have these columns. */
export function matching(filters: FactFilters): Sql {
  const { from, to, agent, model, repo, squad, sessionIds } = filters;
  return allOf(
    from && sql`day >= ${from}`,
    to && sql`day <= ${to}`,
    agent && sql`agent = ${agent}`,
    repo && sql`repo = ${repo}`,
    model && sql`model = ${model}`,
    squad && inSquad(squad, filters),
    sessionIds && sql`session_id = ANY(${sessionIds})`,
  );
}

/** A service account counts as no person. */
export const IS_PERSON = sql`person_id <> ALL (ARRAY(SELECT id FROM people WHERE kind = 'service'))`;

/** Counts the people behind some facts. */
export const PEOPLE = sql`count(DISTINCT person_id) FILTER (WHERE ${IS_PERSON})`;

/** The same for all the rows of a FROM clause. This hashes them, where `count(DISTINCT)` sorts. */
export function countPeople(facts: Sql): Sql {
  return sql`(
    SELECT count(*) FROM (SELECT DISTINCT person_id FROM ${facts}) AS workers WHERE ${IS_PERSON})`;
}

/** Counts the people behind a table's rows up to a limit, hopping along an index from one to the next. */
export function peopleUpTo(limit: number, table: string, condition: Sql): Sql {
  const firstWhere = (isLater: Sql): Sql => sql`(
    SELECT person_id FROM ${raw(table)} WHERE ${condition} AND ${isLater} ORDER BY person_id LIMIT 1)`;
  return sql`(
    WITH RECURSIVE hops (found) AS (
      SELECT ${firstWhere(sql`true`)}
      UNION ALL
      SELECT ${firstWhere(sql`person_id > found`)} FROM hops WHERE found IS NOT NULL)
    SELECT count(*) FROM (
      SELECT FROM (SELECT found AS person_id FROM hops) AS workers
      WHERE person_id IS NOT NULL AND ${IS_PERSON} LIMIT ${limit}) AS counted)`;
}

/** A fact's session, by its id in the API. */
export const PUBLIC_ID = sql`(SELECT public_id FROM sessions WHERE sessions.id = session_id)`;

export const REPO_OR_NULL = sql`nullif(repo, ${NO_REPO})`;

export function isoTime(column: string): Sql {
  return sql`to_char(${raw(column)} AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;
}

/** Selects each field as the sum of its column. */
export function sumsOf(fields: readonly string[]): Sql {
  return join(fields.map((field) => raw(`sum(${columnName(field)}) AS "${field}"`)));
}

/** A fee or a remainder can have tokens without being a request. */
const HAS_USAGE = sql`greatest(requests, input, output, cache_read, cache_write) > 0`;

/** As `sumTotals` has it: the zero of a fact without usage must not hide an unknown. */
export function totalOf(name: string): Sql {
  const column = raw(name);
  return sql`coalesce(
    sum(${column}) FILTER (WHERE ${column} > 0 OR ${HAS_USAGE}),
    CASE WHEN count(${column}) = count(*) THEN 0 END)`;
}

/** Sums the dollars of `usage_facts`. */
export const USD = totalOf('usd');

/** Sums `usage_facts` into the fields of Totals. */
export const TOTALS = sql`
  ${totalOf('input')} AS input,
  ${totalOf('output')} AS output,
  ${totalOf('cache_read')} AS "cacheRead",
  ${totalOf('cache_write')} AS "cacheWrite",
  coalesce(sum(requests), 0) AS requests,
  ${USD} AS usd,
  coalesce(sum(unpriced_requests), 0) AS "unpricedRequests"`;

/** Sums `usage_facts` into an Estimate; null where nothing was estimated. */
export const ESTIMATE = sql`
  CASE WHEN sum(estimated_requests + estimated_input + estimated_output) > 0 THEN json_build_object(
    'requests', sum(estimated_requests),
    'input', sum(estimated_input),
    'output', sum(estimated_output)) END`;

export interface ModelTotals extends Totals {
  /** Null for sessions that pay for nothing. */
  model: string | null;
}

/** `fromEntries` makes own properties, so even a model named `__proto__` is kept. */
export function byModel(rows: readonly ModelTotals[]): Record<string, Totals> {
  return Object.fromEntries(
    rows.flatMap(({ model, ...totals }) => (model === null ? [] : [[model, totals]])),
  );
}
