import { type Erasure, sharedSessionSchema } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { Database, type Queries } from '../database/database';
import { exclusively } from '../database/locks';
import { sql } from '../database/sql';
import { HeadersRepository } from '../ingest/headers.repository';
import type { ChangedSession } from '../queue/analysis.queue';
import { RecordsRepository } from '../ingest/records.repository';
import { deleteOutlines } from '../search/outline-rows';
import { SpanningSession } from './spanning-session';

interface Touched {
  id: number;
  header: unknown;
  /** None of it was done anywhere else. */
  isWhole: boolean;
}

interface Outcome {
  /** How many lost something. */
  sessions: number;
  /** The ids of the sessions that now need analysis. */
  changed: ChangedSession[];
}

function touchedSessions(
  transaction: Queries,
  personId: string,
  repos: Erasure['repos'],
): Promise<Touched[]> {
  // No name is empty, so that can stand for none.
  const names = repos.map((repo) => repo ?? '');
  return transaction.rows(sql`
    SELECT id, header, bool_and(repo = ANY(${names})) AS "isWhole"
    FROM sessions, LATERAL (
      SELECT coalesce(header ->> 'repo', '')
      UNION SELECT coalesce(detail ->> 'repo', header ->> 'repo', '')
      FROM requests WHERE session_id = sessions.id
    ) AS visited (repo)
    WHERE person_id = ${personId}
    GROUP BY id HAVING bool_or(repo = ANY(${names}))`);
}

async function sourcesOf(transaction: Queries, ids: readonly number[]): Promise<number[]> {
  const sources = await transaction.rows<{ id: number }>(sql`
    SELECT source_id AS id FROM records WHERE session_id = ANY(${ids})
    UNION SELECT source_id FROM requests WHERE session_id = ANY(${ids})
    UNION SELECT source_id FROM texts WHERE session_id = ANY(${ids})`);
  return sources.map(({ id }) => id);
}

/** One that retracts a request stays, or a fork's copy of that request would be billed. */
async function deleteEmptySources(transaction: Queries, ids: readonly number[]): Promise<void> {
  await transaction.run(sql`
    DELETE FROM sources WHERE id = ANY(${ids})
      AND NOT EXISTS (SELECT FROM records WHERE source_id = sources.id)
      AND NOT EXISTS (SELECT FROM requests WHERE source_id = sources.id)
      AND NOT EXISTS (SELECT FROM texts WHERE source_id = sources.id)
      AND NOT EXISTS (SELECT FROM retractions WHERE source_id = sources.id)`);
}

async function eraseText(
  transaction: Queries,
  wholeIds: readonly number[],
  spanning: readonly SpanningSession[],
): Promise<Outcome> {
  let { sessions } = await transaction.row<{ sessions: number }>(sql`
    WITH erased AS (DELETE FROM texts WHERE session_id = ANY(${wholeIds}) RETURNING session_id)
    SELECT count(DISTINCT session_id) AS sessions FROM erased`);
  for (const session of spanning) sessions += Number(await session.eraseText());
  return { sessions, changed: [] };
}

/** Leaves no cutoff, so that raising a level later fills the history in again. */
@Injectable()
export class ErasureRepository {
  constructor(private readonly database: Database) {}

  erase(personId: string, { repos, what }: Erasure): Promise<Outcome> {
    return exclusively(this.database, personId, async (transaction) => {
      const touched = await touchedSessions(transaction, personId, repos);
      const wholeIds = touched.filter(({ isWhole }) => isWhole).map(({ id }) => id);
      const spanning: SpanningSession[] = [];
      for (const { id, header } of touched.filter(({ isWhole }) => !isWhole)) {
        const session = sharedSessionSchema.parse(header);
        spanning.push(await SpanningSession.load(transaction, { id, session }, repos));
      }
      if (what === 'text') return eraseText(transaction, wholeIds, spanning);

      const ids = touched.map(({ id }) => id);
      const sourceIds = await sourcesOf(transaction, ids);
      const requestKeys = await new RecordsRepository(transaction, personId).requestKeysOf(ids);
      await transaction.run(sql`DELETE FROM sessions WHERE id = ANY(${wholeIds})`);
      for (const session of spanning) await session.eraseEverything();
      await transaction.run(deleteOutlines(ids));
      await deleteEmptySources(transaction, sourceIds);

      // A fork that remains now pays for the requests that it had inherited.
      const headers = new HeadersRepository(transaction, personId);
      return { sessions: ids.length, changed: await headers.raiseRevisions(ids, requestKeys) };
    });
  }
}
