import {
  searchSession,
  touchesOf,
  type FileTouch,
  type Hit,
  type MessagesView,
  type Query,
} from '@burnwhy/sessions';
import type { Settings } from '../history/settings';

/** What is looked for, as data that can cross to another thread. */
export interface PortableQuest {
  seeks: 'hits' | 'touches';
  /** No session that it rules out has an item. */
  query: Query;
}

export interface Quest<Item> extends PortableQuest {
  pick: (view: MessagesView, settings: Settings) => Item[];
}

export function hitsQuest(query: Query): Quest<Hit> {
  return { seeks: 'hits', query, pick: (view, settings) => searchSession(view, query, settings) };
}

export function touchesQuest(query: Query): Quest<FileTouch> {
  const [path = ''] = query.filters.path;
  return { seeks: 'touches', query, pick: (view) => touchesOf(view, path) };
}

export function revived({ seeks, query }: PortableQuest): Quest<unknown> {
  return seeks === 'hits' ? hitsQuest(query) : touchesQuest(query);
}
