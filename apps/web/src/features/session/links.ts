import type { Flag } from '@burnwhy/contract';
import { PAGES } from '../../frame/pages';

/** A place in a session. Without a thread it is in the main one. */
export interface Place {
  thread?: string | null;
  turn?: number | null;
  /** `timeline` unless given. */
  view?: string;
  /** A figure, for a link that cannot know the turn behind it. See `find-turn.ts`. */
  find?: string | null;
  /** The legend's filter. */
  only?: string | null;
}

export function sessionHref(id: string, place: Place = {}): string {
  const search = new URLSearchParams({ id });
  for (const [name, value] of Object.entries(place)) {
    if (value !== null && value !== undefined) search.set(name, String(value));
  }
  return `${PAGES.session.path}?${search.toString()}`;
}

export function flagHref(id: string, { thread, turns }: Flag): string {
  return sessionHref(id, { thread, turn: turns.first });
}

/** Without `b`, the page asks for the second session. */
export function compareHref(a: string, b?: string): string {
  return `${PAGES.compare.path}?${new URLSearchParams(b ? { a, b } : { a }).toString()}`;
}
