import { groupBy } from '@burnwhy/contract';
import { type PriceBook, sumTotals, threadsOf, totalsOf } from '@burnwhy/costs';
import { figuresOf, type SessionInput } from '@burnwhy/detectors';
import type { TextLookup } from '../text';
import { unpricedTurnsOf } from './turns';
import type { SessionView, ThreadView, Turn } from './types';

/** The part of a view that a search looks at. */
export interface MessagesView extends Pick<
  SessionView,
  'sessionId' | 'agent' | 'repo' | 'branch' | 'lastActiveAt' | 'total'
> {
  threads: (Partial<Pick<ThreadView, 'flags'>> & { turns: Pick<Turn, 'model' | 'events'>[] })[];
}

/** The turns and events of `viewSession`, without the time that its ledger and flags take. */
export function viewMessages(
  input: SessionInput,
  prices: PriceBook,
  text: TextLookup,
): MessagesView {
  const { session, records, billed } = input;
  const threads = threadsOf(records, billed);
  const recordsOf = groupBy(records, ({ thread }) => thread ?? null);

  return {
    sessionId: session.nativeId,
    agent: session.agent,
    repo: session.repo ?? null,
    branch: session.branch ?? null,
    lastActiveAt: figuresOf(input, threads).lastActiveAt,
    total: sumTotals(billed.map((request) => totalsOf(request, prices))),
    threads: threads.map((thread) => ({
      turns: unpricedTurnsOf(thread, recordsOf.get(thread.id) ?? [], text),
    })),
  };
}
