import type { EventBase } from '@burnwhy/contract';
import type { Chapter } from '@burnwhy/sessions';

type Placed = Pick<EventBase, 'key' | 'thread' | 'turn'>;

interface Wanted {
  thread: string | null;
  turn: number | null;
  item: string | null;
}

/** The item that an address names, else the first of its turn. */
export function targetIn<Item extends Placed>(
  items: readonly Item[],
  { thread, turn, item }: Wanted,
): Item | undefined {
  const inThread = items.filter((one) => one.thread === thread);
  return inThread.find(({ key }) => key === item) ?? inThread.find((one) => one.turn === turn);
}

export interface ReplayTarget {
  chapter: Chapter;
  /** Null for the chapter's own heading. */
  event: Placed | null;
}

/** A turn can begin with a prompt that got no answer. Then its work is in the chapter after. */
export function targetInReplay(chapters: readonly Chapter[], wanted: Wanted): ReplayTarget | null {
  const { turn, item } = wanted;
  const chapter =
    chapters.find(({ key, events }) => key === item || events.some((one) => one.key === item)) ??
    chapters.find(({ events }) => events.some((one) => one.turn === turn)) ??
    chapters.find(({ turns }) => turn !== null && turns.first <= turn && turn <= turns.last);
  if (!chapter) return null;
  const named = chapter.events.find(({ key }) => key === item);
  const isHeading = chapter.key === item || (!named && chapter.prompt?.turn === turn);
  if (isHeading) return { chapter, event: null };
  // A turn of which nothing was recorded leads to the one before it.
  const nearest = chapter.events.findLast((one) => turn !== null && one.turn < turn);
  return { chapter, event: targetIn(chapter.events, wanted) ?? nearest ?? null };
}
