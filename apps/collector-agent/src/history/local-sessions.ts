import {
  mergeRecords,
  mergeSessions,
  recordIdentity,
  type RequestRecord,
  type SharedRecord,
  type SharedSession,
} from '@burnwhy/contract';
import { settleRequests } from '@burnwhy/costs';
import type { FoundSource } from '../machine/stores';
import type { CachedSource } from './cached-source';

export interface LocalSession {
  session: SharedSession;
  /** The files that it is written in. */
  sources: FoundSource[];
  /** The ids of its subagents that made a request. */
  threads: string[];
  billed: RequestRecord[];
  lastRequestAt: number;
}

export interface ReadSource {
  found: FoundSource;
  cached: Omit<CachedSource, 'edition'>;
}

/** One record for each identity, merged as the server merges them. */
export function distinctRecords(records: Iterable<SharedRecord>): SharedRecord[] {
  const byIdentity = new Map<string, SharedRecord>();
  for (const record of records) {
    const identity = recordIdentity(record);
    const known = byIdentity.get(identity);
    byIdentity.set(identity, known ? mergeRecords(known, record) : record);
  }
  return [...byIdentity.values()];
}

/** What the server does in its tables, in memory: merge the sightings, and settle who pays. */
export function localSessions(sources: readonly ReadSource[]): LocalSession[] {
  const sessions = new Map<string, LocalSession>();
  const claims = gather(sources).flatMap(({ session, files, parts }) => {
    const requests = distinctRecords(parts.flat()).filter((record) => record.kind === 'request');
    sessions.set(session.key, {
      session,
      sources: [...files],
      threads: [...new Set(requests.flatMap(({ thread }) => thread ?? []))],
      billed: [],
      lastRequestAt: requests.reduce((last, { at }) => Math.max(last, at), session.startedAt),
    });
    return requests.map((request) => ({ session, request }));
  });

  const retracted = new Set(sources.flatMap(({ cached }) => cached.retractions));
  for (const { session, request } of settleRequests(claims, retracted)) {
    sessions.get(session.key)?.billed.push(request);
  }
  return [...sessions.values()].sort((left, right) => right.lastRequestAt - left.lastRequestAt);
}

interface Gathered {
  session: SharedSession;
  files: Set<FoundSource>;
  parts: SharedRecord[][];
}

function gather(sources: readonly ReadSource[]): Gathered[] {
  const gathered = new Map<string, Gathered>();
  for (const { found, cached } of sources) {
    for (const { session, records } of cached.sessions) {
      const entry: Gathered = gathered.get(session.key) ?? { session, files: new Set(), parts: [] };
      entry.session = mergeSessions(entry.session, session);
      entry.files.add(found);
      entry.parts.push(records);
      gathered.set(session.key, entry);
    }
  }
  return [...gathered.values()];
}
