import type { Totals } from '@burnwhy/contract';
import { openingOf, type MessagesView } from '@burnwhy/sessions';

export interface Found<Item> extends Pick<
  MessagesView,
  'sessionId' | 'agent' | 'repo' | 'branch' | 'lastActiveAt'
> {
  /** Its key, by which the viewer knows it. */
  id: string;
  opening: string | null;
  total: Totals;
  items: Item[];
}

export function foundIn<Item>(id: string, view: MessagesView, items: Item[]): Found<Item> {
  const { sessionId, agent, repo, branch, lastActiveAt, total } = view;
  const opening = openingOf(view);
  return { id, sessionId, agent, repo, branch, lastActiveAt, opening, total, items };
}

export interface Findings<Item> {
  /** The most recent first. */
  sessions: Found<Item>[];
  /** The limit ended the search, so older sessions may fit too. */
  more: boolean;
}
