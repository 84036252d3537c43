import { PAGES } from '../../frame/pages';

export function searchHref(q: string): string {
  return `${PAGES.search.path}?${new URLSearchParams({ q }).toString()}`;
}

export function fileHistoryHref(path: string): string {
  return `${searchHref(path)}&of=file`;
}
