import { parseAsInteger, parseAsString, useQueryStates } from 'nuqs';

const PLACE_PARAMS = {
  id: parseAsString,
  view: parseAsString.withDefault('timeline'),
  thread: parseAsString,
  turn: parseAsInteger,
};

/** Where in which session the page is. It lives in the address and nowhere else. */
export interface SessionPlace {
  id: string | null;
  view: string;
  thread: string | null;
  turn: number | null;
}

type Move = (change: Partial<SessionPlace>, history?: 'push' | 'replace') => void;

export function usePlace(): [SessionPlace, Move] {
  const [place, setPlace] = useQueryStates(PLACE_PARAMS);
  return [place, (change, history = 'push') => void setPlace(change, { history })];
}
