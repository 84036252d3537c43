import { type Caption, fold, type Outline, type Traits } from '@burnwhy/sessions';
import { raw, type Sql, sql } from '../database/sql';
import { refOf } from './ref';

/** An outline, with the names by which `repo:` and `branch:` find its session. */
export interface SessionOutline extends Outline {
  repos: string[];
  branch: string | null;
}

/** The column `places`. Its lists are side by side, since numbers that stand alike compress well. */
export interface Places {
  captions: Caption[];
  /** Indexes into `captions` and into the column `threads`. */
  caption: number[];
  thread: number[];
  turn: number[];
  /** Milliseconds since the message before. */
  delay: number[];
}

function placesOf({ captions, messages }: Outline, threads: readonly string[]): Places {
  const indexes = new Map(threads.map((thread, index) => [thread, index]));
  return {
    captions,
    caption: messages.map(({ caption }) => caption),
    thread: messages.map(({ thread }) => indexes.get(thread ?? '') ?? 0),
    turn: messages.map(({ turn }) => turn),
    delay: messages.map(({ at }, index) => at - (messages[index - 1]?.at ?? 0)),
  };
}

interface Outlined {
  sessionId: number;
  outline: SessionOutline;
}

function rowOf({ sessionId, outline }: Outlined): Record<string, unknown> {
  const { messages, opening } = outline;
  const threads = [...new Set(['', ...messages.map(({ thread }) => thread ?? '')])];
  const each = (trait: keyof Traits): unknown[] => outline.traits.map((traits) => traits[trait]);
  return {
    session_id: sessionId,
    repos: outline.repos.map(fold).join('\n'),
    branch: fold(outline.branch ?? ''),
    opening: opening && refOf({ key: opening }),
    threads,
    kinds: each('kind'),
    days: each('day'),
    models: each('model'),
    tools: each('tool'),
    servers: each('server'),
    failed: each('failed'),
    inherited: each('inherited'),
    programs: each('programs'),
    paths: each('paths'),
    // PostgreSQL counts from one.
    traits: messages.map(({ traits }) => traits + 1),
    refs: messages.map(({ key, thread }) => refOf({ key, thread: thread ?? undefined })),
    result_refs: messages.map(({ resultKey, thread }) =>
      resultKey ? refOf({ key: resultKey, thread: thread ?? undefined }) : 0,
    ),
    places: placesOf(outline, threads),
  };
}

/** Takes at least one. They travel as JSON, because `unnest` cannot give a row a list. */
export function saveOutlines(outlines: readonly Outlined[]): Sql {
  const rows = outlines.map(rowOf);
  const columns = Object.keys(rows[0] ?? {});
  return sql`
    INSERT INTO outlines SELECT * FROM json_populate_recordset(NULL::outlines, ${JSON.stringify(rows)})
    ON CONFLICT (session_id) DO UPDATE
    SET ${raw(columns.map((column) => `${column} = excluded.${column}`).join(', '))}`;
}

/** For whoever removes records: no search may find them while the session awaits its analysis. */
export function deleteOutlines(sessionIds: readonly number[]): Sql {
  return sql`DELETE FROM outlines WHERE session_id = ANY(${sessionIds})`;
}
