import {
  type CallEvent,
  type DescribedFlag,
  type SessionView,
  sumOf,
  type ThreadView,
  type Turn,
} from '@burnwhy/contract';
import { threadName } from '@burnwhy/sessions';
import { turnCount } from '../../format/counts';

/** For a menu of the threads, in which the main one has the empty value. */
export function threadOptions(view: SessionView): { value: string; label: string }[] {
  return view.threads.map(({ id, turns }) => ({
    value: id ?? '',
    label: `${threadName(view, id)} · ${turnCount(turns.length)}`,
  }));
}

/** Null is the main thread, or the first subagent where only subagents' transcripts are left. */
export function threadAt({ threads }: SessionView, id: string | null): ThreadView | undefined {
  if (id !== null) return threads.find((thread) => thread.id === id);
  return threads.find(({ turns }) => turns.length > 0) ?? threads[0];
}

export function subagentsOf({ threads }: SessionView, parent: string | null): ThreadView[] {
  return threads.filter(({ spawnedBy }) => spawnedBy?.thread === parent);
}

export function callsOf({ events }: Turn): CallEvent[] {
  return events.filter((event) => event.kind === 'call');
}

/** Those that the lists and figures elsewhere count. */
export function isCounted({ severity, dismissed }: DescribedFlag): boolean {
  return severity !== 'info' && !dismissed;
}

export function spans({ turns }: DescribedFlag, { number }: Turn): boolean {
  return turns.first <= number && number <= turns.last;
}

/** In tokens. Null where the agent does not record it. */
export function contextSize({ context }: Turn): number | null {
  return context.length > 0 ? sumOf(context, ({ tokens }) => tokens) : null;
}

/** Nearly every request misses the cache by a few tokens, where the cached part ends. */
const NOTABLE_MISS_SHARE = 0.1;

/** Null unless enough of the context missed the cache to be worth a mark. */
export function notableRebuild(turn: Turn): Turn['rebuild'] {
  const { rebuild } = turn;
  return rebuild && rebuild.tokens >= NOTABLE_MISS_SHARE * (contextSize(turn) ?? 0)
    ? rebuild
    : null;
}
