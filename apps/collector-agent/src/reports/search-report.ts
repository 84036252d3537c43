import type { Totals } from '@burnwhy/contract';
import { sumTotals } from '@burnwhy/costs';
import { t } from '@burnwhy/messages';
import { ownSessionId } from '@burnwhy/normalize';
import {
  emptyQuery,
  parseQuery,
  QueryError,
  type FileTouch,
  type Hit,
  type Query,
} from '@burnwhy/sessions';
import { CommandError, EXIT } from '../errors';
import type { Findings, Found } from '../investigation/found';
import { hitsQuest, touchesQuest, type Quest } from '../investigation/quests';

function localQuery(text: string): Query {
  try {
    const query = parseQuery(text);
    if (query.filters.tag.length === 0) return query;
    throw new QueryError(t('Transcripts have no tags, so tag: cannot be used on this machine.'));
  } catch (error) {
    throw error instanceof QueryError ? new CommandError(error.message, EXIT.usage) : error;
  }
}

export function hitsOf(text: string): Quest<Hit> {
  return hitsQuest(localQuery(text));
}

export function touchesIn(path: string): Quest<FileTouch> {
  if (path.trim() === '') throw new CommandError(t('Give a path, or a part of one.'), EXIT.usage);
  const query = emptyQuery();
  query.filters.path.push(path);
  return touchesQuest(query);
}

interface Placed {
  thread: string | null;
  at: number;
}

export type ReportedItem<Item> = Omit<Item, 'at'> & {
  /** The agent's own id for where it is. */
  sessionId: string;
  /** Differs from `sessionId` in a subagent that the agent keeps as a session of its own. */
  rootSessionId: string;
  at: string;
};

export interface FindingsSummary {
  sessions: (Omit<Found<never>, 'id' | 'items' | 'lastActiveAt'> & {
    lastActiveAt: string;
    matches: number;
  })[];
  /** What those sessions cost in all. */
  total: Totals;
  more: boolean;
}

export function reportedItems<Item extends Placed>({
  sessions,
}: Findings<Item>): ReportedItem<Item>[] {
  return sessions.flatMap(({ agent, sessionId, items }) =>
    items.map((item) => ({
      sessionId: ownSessionId(agent, sessionId, item.thread),
      rootSessionId: sessionId,
      ...item,
      at: new Date(item.at).toISOString(),
    })),
  );
}

export function summaryOf({ sessions, more }: Findings<unknown>): FindingsSummary {
  return {
    sessions: sessions.map(
      ({ sessionId, agent, repo, branch, opening, total, lastActiveAt, items }) => ({
        sessionId,
        agent,
        repo,
        branch,
        opening,
        total,
        lastActiveAt: new Date(lastActiveAt).toISOString(),
        matches: items.length,
      }),
    ),
    total: sumTotals(sessions.map(({ total }) => total)),
    more,
  };
}
