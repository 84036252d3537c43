import type { FindingsPage, SearchResult } from '@burnwhy/contract';
import { sumTotals } from '@burnwhy/costs';
import { SourceReader } from '@burnwhy/normalize';
import { openingLine } from '@burnwhy/sessions';
import type { History } from '../history/history';
import type { LocalSession } from '../history/local-sessions';
import type { FoundSource } from '../machine/stores';

/** The first prompt of each of these sessions that the source holds. It stops once it has them all. */
function openingsIn({ source, store }: FoundSource, ids: ReadonlySet<string>): Map<string, string> {
  const openings = new Map<string, string>();
  try {
    for (const records of new SourceReader(source, store.sources, null).entries()) {
      for (const record of records) {
        const { sessionId, threadId, text } = record;
        if (record.kind !== 'prompt' || record.prompt.origin !== 'human' || threadId !== null)
          continue;
        if (text && ids.has(sessionId) && !openings.has(sessionId)) openings.set(sessionId, text);
      }
      if (openings.size === ids.size) break;
    }
  } catch {
    // History has reported it. The session is listed without its opening.
  }
  return openings;
}

function openingsOf(sessions: readonly LocalSession[]): Map<LocalSession, string> {
  const openings = new Map<LocalSession, string>();
  // A subagent's file lies deeper than its parent's, and has no prompt of a person.
  const sources = [...new Set(sessions.flatMap((local) => local.sources))].sort(
    (left, right) => left.source.path.length - right.source.path.length,
  );
  for (const found of sources) {
    const wanted = sessions.filter(
      (local) => !openings.has(local) && local.sources.includes(found),
    );
    if (wanted.length === 0) continue;
    const inSource = openingsIn(found, new Set(wanted.map(({ session }) => session.nativeId)));
    for (const local of wanted) {
      const opening = inSource.get(local.session.nativeId);
      if (opening !== undefined) openings.set(local, opening);
    }
  }
  return openings;
}

/** The answer to an empty search, which needs no session read in full. */
export function recentSessions(history: History, { offset, limit }: FindingsPage): SearchResult {
  const page = history.sessions.slice(offset, offset + limit);
  const openings = openingsOf(page);
  return {
    count: history.sessions.length,
    total: sumTotals(history.sessions.flatMap((local) => history.usageOf(local))),
    partial: false,
    withoutText: 0,
    sessions: page.map((local) => ({
      id: local.session.key,
      sessionId: local.session.nativeId,
      agent: local.session.agent,
      repo: local.session.repo ?? null,
      branch: local.session.branch ?? null,
      lastActiveAt: new Date(local.lastRequestAt).toISOString(),
      total: sumTotals(history.usageOf(local)),
      opening: openingLine(openings.get(local)),
      more: false,
      hits: [],
    })),
  };
}
