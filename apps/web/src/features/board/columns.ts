import { type BoardCard, type BoardState, boardStateSchema, groupBy } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { agentName } from '@burnwhy/normalize/dialects';
import { z } from 'zod';
import type { Lanes } from './lanes';
import { repoName, STATES } from './wording';

export const groupingSchema = z.enum(['state', 'repo', 'account', 'lanes']);
export type Grouping = z.infer<typeof groupingSchema>;

export interface BoardColumn {
  key: string;
  title: string;
  cards: BoardCard[];
  empty?: string;
  state?: BoardState;
  /** Set where cards can be dropped. Null is the column of those in no lane. */
  lane?: string | null;
}

/** By name, so that a column stays where it is while its sessions change. */
function named(cards: BoardCard[], of: (card: BoardCard) => [string, string]): BoardColumn[] {
  return [...groupBy(cards, (card) => of(card)[0])]
    .map(([key, some]) => ({ key, title: of(some[0])[1], cards: some }))
    .sort((left, right) => left.title.localeCompare(right.title));
}

function byLane(cards: BoardCard[], lanes: Lanes): BoardColumn[] {
  const byId = new Map(cards.map((card) => [card.id, card]));
  const placed = new Set(lanes.flatMap(({ sessions }) => sessions));
  return [
    {
      key: 'unsorted',
      title: t('Unsorted'),
      lane: null,
      cards: cards.filter(({ id }) => !placed.has(id)),
      empty: t('New sessions arrive here.'),
    },
    ...lanes.map(({ id, name, sessions }) => ({
      key: id,
      title: name,
      lane: id,
      cards: sessions.flatMap((session) => byId.get(session) ?? []),
      empty: t('Drag a card here, or choose its lane on it.'),
    })),
  ];
}

export function columnsOf(cards: BoardCard[], grouping: Grouping, lanes: Lanes): BoardColumn[] {
  switch (grouping) {
    case 'state':
      return boardStateSchema.options.map((state) => ({
        ...STATES[state],
        key: state,
        state,
        cards: cards.filter((card) => card.state === state),
      }));
    case 'repo':
      return named(cards, ({ repo }) => [repo ?? '', repo ? repoName(repo) : t('No repository')]);
    case 'account':
      return named(cards, ({ agent, account }) => [account ?? agent, account ?? agentName(agent)]);
    case 'lanes':
      return byLane(cards, lanes);
  }
}
