import {
  fileHistoryQuerySchema,
  searchQuerySchema,
  type FileHistory,
  type FindingsPage,
  type FindingsTotals,
  type FoundSession,
  type SearchResult,
} from '@burnwhy/contract';
import { sumTotals } from '@burnwhy/costs';
import { withIsoTime } from '@burnwhy/sessions';
import type { Hono } from 'hono';
import { Finder } from '../investigation/finder';
import { foundIn, type Findings } from '../investigation/found';
import type { Quest } from '../investigation/quests';
import { hitsOf, touchesIn } from '../reports/search-report';
import { queryOf } from './query';
import { recentSessions } from './recent-sessions';
import type { Shelf } from './shelf';

type Timed<Item> = Omit<Item, 'at'> & { at: string };

interface Page<Item> extends FindingsTotals {
  sessions: (FoundSession & { items: Timed<Item>[] })[];
}

function findings<Item>(shelf: Shelf, quest: Quest<Item>, page: FindingsPage): Findings<Item> {
  const finder = new Finder(shelf.options, shelf.findStores(), shelf.isStray);
  if (page.session === undefined) return finder.find(quest, page.offset + page.limit);
  const { view } = shelf.open(page.session);
  const items = quest.pick(view, finder.settings);
  return { sessions: items.length > 0 ? [foundIn(page.session, view, items)] : [], more: false };
}

function pageOf<Item extends { at: number }>(
  { sessions, more }: Findings<Item>,
  { offset, limit, perSession }: FindingsPage,
): Page<Item> {
  return {
    count: sessions.length,
    total: sumTotals(sessions.map(({ total }) => total)),
    partial: more,
    sessions: sessions.slice(offset, offset + limit).map(({ items, lastActiveAt, ...found }) => ({
      ...found,
      lastActiveAt: new Date(lastActiveAt).toISOString(),
      more: items.length > perSession,
      items: items.slice(0, perSession).map(withIsoTime),
    })),
  };
}

/** Search and a file's history, in the form that a team's server gives them. */
export function addSearchRoutes(api: Hono, shelf: Shelf): void {
  api
    .get('/search', (context) => {
      const { q, ...page } = queryOf(context, searchQuerySchema);
      if (q === '') return context.json(recentSessions(shelf.history(), page));
      const found = pageOf(findings(shelf, hitsOf(q), page), page);
      const sessions = found.sessions.map(({ items, ...session }) => ({ ...session, hits: items }));
      return context.json({ ...found, sessions, withoutText: 0 } satisfies SearchResult);
    })
    .get('/file-history', (context) => {
      const { path, ...page } = queryOf(context, fileHistoryQuerySchema);
      const found = pageOf(findings(shelf, touchesIn(path), page), page);
      const sessions = found.sessions.map(({ items, ...session }) => ({
        ...session,
        touches: items,
      }));
      return context.json({ ...found, sessions } satisfies FileHistory);
    });
}
