import type { SessionPage } from '@burnwhy/contract';
import { parseAsInteger, parseAsString, parseAsStringLiteral, useQueryStates } from 'nuqs';
import { createContext, type ReactNode, use } from 'react';
import { NoText } from '../session/no-text';
import { threadAt } from '../session/threads';

const PARAMS = {
  thread: parseAsString,
  turn: parseAsInteger,
  /** The key of the event that is open. */
  item: parseAsString,
  /** The fingerprint of the file whose diffs are shown. */
  file: parseAsString,
  layout: parseAsStringLiteral(['unified', 'split']).withDefault('unified'),
  show: parseAsStringLiteral(['all', 'failed']).withDefault('all'),
};

export interface Selection {
  thread: string | null;
  turn: number | null;
  item: string | null;
  file: string | null;
  layout: 'unified' | 'split';
  show: 'all' | 'failed';
}

export interface TabProps {
  id: string;
  page: SessionPage;
}

interface Reading extends TabProps {
  selection: Selection;
  select: (change: Partial<Selection>) => void;
}

const ReadingContext = createContext<Reading | null>(null);

/** Surrounds the replay and each lens: the session, and what the address selects in it. */
export function Reader({ id, page, children }: TabProps & { children: ReactNode }): ReactNode {
  const [asked, setSelection] = useQueryStates(PARAMS);
  const selection = { ...asked, thread: threadAt(page.view, asked.thread)?.id ?? asked.thread };
  const select = (change: Partial<Selection>): void => void setSelection(change);
  return (
    <ReadingContext value={{ id, page, selection, select }}>
      <NoText page={page} />
      {children}
    </ReadingContext>
  );
}

export function useReading(): Reading {
  const reading = use(ReadingContext);
  if (!reading) throw new Error('useReading works only inside a Reader.');
  return reading;
}
