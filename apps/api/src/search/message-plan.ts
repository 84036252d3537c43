import { fold, foldPath, type Query } from '@burnwhy/sessions';
import { allOf, join, raw, type Sql, sql } from '../database/sql';
import { anyOf, holdsAny } from './holding';
import { type Scope, TextTest } from './text-test';

// `searchSession` of libs/sessions, said in SQL over `outlines`. A test holds the two together.

/** A file's history is a search for its path that leaves out what a fork copied. */
export interface MessageQuery extends Query {
  ownOnly?: boolean;
}

/** A condition on one of the arrays of traits, written as if on a single value. */
type TraitTest = [column: string, condition: Sql];

/** A message that fits, by its position in the outline's arrays. */
export interface Match {
  position: number;
  ref: number;
  resultRef: number;
  inherited: boolean;
  /** Which of the two is a hit: the message itself, and a call's result. */
  own: boolean;
  result: boolean;
}

export interface MessagePlan {
  /** For a `WITH` clause. */
  candidates: Sql[];
  /** A condition on `outlines`: the session has a match. */
  hasMatch: Sql;
  /**
   * Selects each Match of a row of `outlines`, in order, and does no more work than is read.
   * `among` is a condition on `session_id` that every row asked about passes.
   */
  matches: (among: Sql) => Sql;
}

function traitTests({ filters, errorsOnly, after, before, ownOnly }: MessageQuery): TraitTest[] {
  const { tool, server, model, path, cmd } = filters;
  const tests: (TraitTest | false)[] = [
    tool.length > 0 && ['tools', sql`tools = ANY(${tool.map(fold)})`],
    server.length > 0 && ['servers', sql`servers = ANY(${server.map(fold)})`],
    model.length > 0 && ['models', holdsAny(sql`models`, model.map(fold))],
    path.length > 0 && ['paths', sql`paths <> '' AND ${holdsAny(sql`paths`, path.map(foldPath))}`],
    cmd.length > 0 && ['programs', sql`programs IS NOT NULL`],
    errorsOnly && ['failed', sql`failed`],
    after !== null && ['days', sql`days >= ${after}::date`],
    before !== null && ['days', sql`days <= ${before}::date`],
    ownOnly === true && ['inherited', sql`NOT inherited`],
  ];
  return tests.filter((test) => test !== false);
}

/** For each of the session's traits, whether it passes all the tests. */
function verdicts(tests: readonly TraitTest[]): Sql {
  const columns = [...new Set(tests.map(([column]) => column))];
  const lists = columns.map((column) => raw(`unnest(outlines.${column}) AS ${column}`));
  const passes = allOf(...tests.map(([, condition]) => condition));
  return sql`SELECT (${passes}) IS TRUE FROM (SELECT ${join(lists)}) AS each`;
}

/** For a `WITH` clause: the sessions in which some message passes all the tests. */
function admitting(tests: readonly TraitTest[], inScope: Sql): Sql {
  return sql`admitted AS MATERIALIZED (
    SELECT session_id FROM outlines WHERE ${inScope} AND true IN (${verdicts(tests)}))`;
}

/** A condition on a message. The verdicts are reached once for its session. */
function hasTraits(...tests: TraitTest[]): Sql {
  return tests.length > 0 ? sql`(ARRAY(${verdicts(tests)}))[message.trait]` : sql`true`;
}

/** Which of a message and its result is a hit, once the message has passed the other filters. */
function hitsOf(
  kinds: readonly string[],
  words: TextTest | null,
  among: Sql,
): { own: Sql; result: Sql } {
  const isOfKind = kinds.length > 0 ? hasTraits(['kinds', sql`kinds = ANY(${kinds})`]) : sql`true`;
  const own = allOf(isOfKind, words?.passes(sql`message.ref`, among));
  if (kinds.length > 0 && !kinds.includes('result')) return { own, result: sql`false` };
  // Without words, a call and its result would be the same hit twice.
  const result = words?.passes(sql`message.result_ref`, among);
  return { own, result: result ?? sql`message.result_ref <> 0 AND NOT ${isOfKind}` };
}

export function planMessages(query: MessageQuery, scope: Scope): MessagePlan {
  const { terms, filters } = query;
  const cmd = filters.cmd.map(fold);
  const tests = traitTests(query);
  const inScope = sql`session_id = ANY(${scope.sessionIds})`;
  // IS TRUE keeps the planner from making a join of it, which might run it for each session.
  const isAdmitted = tests.length > 0 && sql`(session_id IN (TABLE admitted)) IS TRUE`;
  const isSearched = isAdmitted || inScope;
  const textTest = (name: string, choices: string[][], among: Sql | null): TextTest =>
    new TextTest(name, choices, scope.ownerIds, among);
  const words = terms.length > 0 ? textTest('with_words', [terms.map(fold)], isSearched) : null;
  const lines = cmd.map((part) => [part]);
  // Failed commands are few and short, whereas a program's name is in half of all texts.
  const indexed = query.errorsOnly ? null : isSearched;
  const commands = cmd.length > 0 ? textTest('with_commands', lines, indexed) : null;

  function matches(among: Sql): Sql {
    const { own, result } = hitsOf(filters.kind, words, among);
    const runsCommand =
      commands &&
      anyOf([
        hasTraits(['programs', holdsAny(sql`programs`, cmd)]),
        commands.passes(sql`message.ref`, among),
      ]);
    // Unlike `unnest` in FROM, that in a select list gives one row at a time. OFFSET keeps each
    // text from being read once to filter and again to select.
    return sql`
      SELECT position, ref, result_ref AS "resultRef", outlines.inherited[trait], own, result
      FROM (
        SELECT message.*, ${own} AS own, ${result} AS result
        FROM (
          SELECT generate_series(1, cardinality(outlines.traits)) AS position,
            unnest(outlines.traits) AS trait, unnest(outlines.refs) AS ref,
            unnest(outlines.result_refs) AS result_ref
        ) AS message
        WHERE CASE WHEN ${hasTraits(...tests)} THEN ${runsCommand ?? sql`true`} END
        OFFSET 0
      ) AS judged
      WHERE own OR result`;
  }

  const mayMatch = allOf(isAdmitted, words?.mayPassInSession());
  const byWordsAlone = tests.length + filters.kind.length === 0 && words?.sessionsPassing();
  return {
    candidates: [
      ...(isAdmitted ? [admitting(tests, inScope)] : []),
      ...[words, commands].flatMap((test) => test?.candidates ?? []),
    ],
    hasMatch: byWordsAlone
      ? sql`(session_id IN (${byWordsAlone})) IS TRUE`
      : sql`CASE WHEN ${mayMatch} THEN EXISTS (${matches(sql`true`)}) END`,
    matches,
  };
}
