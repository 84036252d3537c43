import { groupBy, type SharedRecord } from '@burnwhy/contract';
import type { CallEvent, ThreadView } from './types';

type Unlinked = Omit<ThreadView, 'subagent' | 'spawnedBy'>;

/** Each call once, in the thread that made it rather than in one that copied it. */
function callsById(threads: readonly Unlinked[]): Map<string, CallEvent> {
  const calls = new Map<string, CallEvent>();
  for (const event of threads.flatMap(({ turns }) => turns).flatMap(({ events }) => events)) {
    const isWanted = event.kind === 'call' && (calls.get(event.call)?.inherited ?? true);
    if (isWanted) calls.set(event.call, event);
  }
  return calls;
}

/** Ties each subagent to the call that started it, else to the turn that was under way. */
export function linkThreads(
  threads: readonly Unlinked[],
  records: readonly SharedRecord[],
): ThreadView[] {
  const spawns = groupBy(
    records.filter((record) => record.kind === 'spawn'),
    ({ child }) => child,
  );
  const calls = callsById(threads);
  const byId = new Map(threads.map((thread) => [thread.id, thread]));

  return threads.map((thread) => {
    if (thread.id === null) return { ...thread, subagent: null, spawnedBy: null };
    // Parent and child may each know only a part.
    const known = spawns.get(thread.id) ?? [];
    const subagent = known.find((spawn) => spawn.subagent)?.subagent ?? null;
    const call = calls.get(known.find((spawn) => spawn.call)?.call ?? '');
    if (call && call.thread !== thread.id) {
      return {
        ...thread,
        subagent,
        spawnedBy: { thread: call.thread, turn: call.turn, call: call.key },
      };
    }
    const parent = known.find((spawn) => spawn.parentThread)?.parentThread ?? null;
    const start = thread.turns.find(({ inherited }) => !inherited)?.at ?? known[0]?.at ?? 0;
    const turn = byId.get(parent)?.turns.findLast(({ at }) => at <= start)?.number ?? null;
    return { ...thread, subagent, spawnedBy: { thread: parent, turn, call: null } };
  });
}
