import {
  type IngestBatch,
  mergeRecords,
  mergeSessions,
  recordIdentity,
  type SessionRecords,
  type SourceChunk,
} from '@burnwhy/contract';
import type { ChangedSession } from '../queue/analysis.queue';
import { admitChunks, type SourceState } from './admit-chunks';
import { type Growth, growthOf } from './growth';
import type { IdOf, SessionRow } from './headers.repository';
import type { PersonStore } from './ingest.repository';
import { reconcile } from './reconcile';
import { isRequest, type Origin, type PlacedRecord } from './records.repository';

/** What a step changed. Every session that claims one of these requests is affected too. */
interface Changes {
  sessionIds: number[];
  requestKeys: string[];
}

function combine(changes: readonly Changes[]): Changes {
  return {
    sessionIds: [...new Set(changes.flatMap(({ sessionIds }) => sessionIds))],
    requestKeys: [...new Set(changes.flatMap(({ requestKeys }) => requestKeys))],
  };
}

async function storeSessions(
  { headers, records }: PersonStore,
  chunks: readonly SourceChunk[],
): Promise<Changes & { idOf: IdOf }> {
  const arrivals = chunks.flatMap(({ sessions, adapterVersion }) =>
    sessions.map(({ session }) => ({ key: session.key, value: session, adapterVersion })),
  );
  const stored = await headers.findSessions(arrivals.map(({ key }) => key));
  const { writes, changes } = reconcile<SessionRow>(stored, arrivals, {
    identify: ({ key }) => key,
    merge: mergeSessions,
  });
  const idOf = await headers.saveSessions(stored, writes);

  // A session's times and ancestry decide who pays for each request that it shares.
  const sessionIds = changes.map(({ key }) => idOf(key));
  return { sessionIds, requestKeys: await records.requestKeysOf(sessionIds), idOf };
}

/** Takes the records, or the texts, out of their chunks, each with where it belongs. */
function place<Value>(
  chunks: readonly SourceChunk[],
  ids: { source: IdOf; session: IdOf },
  valuesOf: (entry: SessionRecords) => readonly Value[],
): (Origin & { value: Value })[] {
  return chunks.flatMap(({ key, sessions, adapterVersion }) =>
    sessions.flatMap((entry) => {
      const origin = { sourceId: ids.source(key), sessionId: ids.session(entry.session.key) };
      return valuesOf(entry).map((value) => ({ ...origin, adapterVersion, value }));
    }),
  );
}

async function storeRecords(
  { records }: PersonStore,
  arrivals: readonly PlacedRecord[],
): Promise<Changes & { growth: Growth[] }> {
  const { writes, changes } = reconcile(await records.findLike(arrivals), arrivals, {
    identify: ({ sessionId, value }) => `${sessionId} ${recordIdentity(value)}`,
    merge: mergeRecords,
  });
  await records.save(writes);
  return {
    sessionIds: changes.map(({ sessionId }) => sessionId),
    requestKeys: changes.filter(isRequest).map(({ value }) => value.key),
    growth: growthOf(changes, Date.now()),
  };
}

async function storeRetractions(
  { records }: PersonStore,
  chunks: readonly SourceChunk[],
  sourceIdOf: IdOf,
): Promise<Changes> {
  const placed = chunks.flatMap(({ key: source, adapterVersion, retractions }) =>
    retractions.map((key) => ({ key, sourceId: sourceIdOf(source), adapterVersion })),
  );
  return { sessionIds: [], requestKeys: await records.retract(placed) };
}

async function deleteReplaced(
  { headers, records, texts }: PersonStore,
  sources: readonly SourceState[],
  sourceIdOf: IdOf,
): Promise<Changes> {
  const deletions: Changes[] = [];
  for (const { key, oldestVersion, isReplaced } of sources) {
    if (!isReplaced) continue;
    const deleted = await records.deleteOlder(sourceIdOf(key), oldestVersion);
    await texts.deleteOlder(sourceIdOf(key), oldestVersion);
    await headers.deleteEmptySessions(deleted.sessionIds, oldestVersion);
    deletions.push(deleted);
  }
  return combine(deletions);
}

/** Stores what is new in a batch, and returns the sessions that now need analysis. */
export async function storeBatch(
  store: PersonStore,
  batch: IngestBatch,
): Promise<ChangedSession[]> {
  const stored = await store.headers.findSources(batch.sources.map(({ key }) => key));
  const { chunks, sources } = admitChunks(stored, batch.sources);
  const sourceIdOf = await store.headers.saveSources(stored, sources, batch.shipperVersion);
  const sessions = await storeSessions(store, chunks);
  const ids = { source: sourceIdOf, session: sessions.idOf };

  // Analysis reads no text, so a text changes no revision.
  await store.texts.save(place(chunks, ids, ({ texts = [] }) => texts));
  const arrivals = place(chunks, ids, ({ records }) => records);
  const records = await storeRecords(store, arrivals);
  const { sessionIds, requestKeys } = combine([
    sessions,
    records,
    await storeRetractions(store, chunks, sourceIdOf),
    await deleteReplaced(store, sources, sourceIdOf),
  ]);
  return store.headers.raiseRevisions(sessionIds, requestKeys, records.growth);
}
