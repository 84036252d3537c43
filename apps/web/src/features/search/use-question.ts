import { type FindingsPage, MAX_HITS_PER_SESSION } from '@burnwhy/contract';
import { parseAsInteger, parseAsString, parseAsStringLiteral, useQueryStates } from 'nuqs';

export const SESSIONS_PER_PAGE = 10;

const PARAMS = {
  q: parseAsString.withDefault(''),
  of: parseAsStringLiteral(['messages', 'file']).withDefault('messages'),
  page: parseAsInteger.withDefault(1),
  in: parseAsString,
};

/** It lives in the address and nowhere else. */
export interface Question {
  /** A query, or a part of a path. */
  q: string;
  of: 'messages' | 'file';
  page: number;
  /** The id of the one session to look in. */
  in: string | null;
}

export function useQuestion(): [Question, (change: Partial<Question>) => void] {
  const [question, setQuestion] = useQueryStates(PARAMS, { history: 'push' });
  return [
    { ...question, page: Math.max(question.page, 1) },
    (change) => void setQuestion({ page: 1, ...change }),
  ];
}

export function pagingOf({ page, in: session }: Question): Partial<FindingsPage> {
  if (session !== null) return { session, perSession: MAX_HITS_PER_SESSION };
  return { limit: SESSIONS_PER_PAGE, offset: (page - 1) * SESSIONS_PER_PAGE };
}
