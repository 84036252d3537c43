import { parseAsInteger, parseAsString, useQueryStates } from 'nuqs';

const PLACE_PARAMS = {
  id: parseAsString,
  view: parseAsString.withDefault('timeline'),
  thread: parseAsString,
  turn: parseAsInteger,
  find: parseAsString,
  only: parseAsString,
  range: parseAsString,
  follow: parseAsInteger,
  order: parseAsString,
};

/** Where in which session the page is. It lives in the address and nowhere else. */
export interface SessionPlace {
  id: string | null;
  view: string;
  thread: string | null;
  turn: number | null;
  /** A figure, whose turn is yet to be found. */
  find: string | null;
  /** The legend's filter. */
  only: string | null;
  /** The turns in view, as `40-90`. */
  range: string | null;
  /** 1 keeps the newest turn selected. */
  follow: number | null;
  /** `cost` lists the dearest turns first. */
  order: string | null;
}

export type Move = (change: Partial<SessionPlace>, history?: 'push' | 'replace') => void;

export function usePlace(): [SessionPlace, Move] {
  const [place, setPlace] = useQueryStates(PLACE_PARAMS);
  return [place, (change, history = 'push') => void setPlace(change, { history })];
}
