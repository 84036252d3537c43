import {
  type CallEvent,
  maxBy,
  type SessionView,
  sumOf,
  type ThreadView,
  type Turn,
} from '@burnwhy/contract';

import { callsOf, contextSize, isCounted } from './threads';

/** A turn's part in a figure, or null if it has none. */
type Weigh = (turn: Turn, thread: ThreadView) => number | null;

/** A result is paid for by later turns, but caused by the turn that asked for it. */
function byCalls(counts: (call: CallEvent) => boolean): Weigh {
  return (turn) => {
    const calls = callsOf(turn).filter(counts);
    return calls.length > 0 ? sumOf(calls, ({ result }) => result?.carrying?.usd ?? 0) : null;
  };
}

function byFlag(kind: string): Weigh {
  return ({ number }, { flags }) => {
    const begun = flags.filter((flag) => flag.kind === kind && flag.turns.first === number);
    const counted = begun.filter(isCounted);
    if (counted.length > 0) return sumOf(counted, ({ usd }) => usd ?? 0);
    return begun.length > 0 ? -1 : null;
  };
}

function byCause(kind: string, name?: string): Weigh {
  if (kind === 'tool') return byCalls(({ tool }) => name === undefined || tool === name);
  return ({ charges }) => {
    const alike = charges.filter((one) => one.kind === kind && (!name || one.name === name));
    return alike.length > 0 ? sumOf(alike, ({ usd }) => usd) : null;
  };
}

function weighing(figure: string): Weigh {
  const [, kind = '', name] = /^([^:]*)(?::([^]*))?$/.exec(figure) ?? [];
  switch (kind) {
    case 'cost':
      return ({ usd, model }) => (name === undefined || model === name ? usd : null);
    case 'context':
      return (turn, { id }) => (id === null ? contextSize(turn) : null);
    case 'flag':
      return byFlag(name ?? '');
    case 'server':
      return byCalls(({ server }) => server === name);
    case 'file':
      return byCalls(({ files }) =>
        files.some(({ fingerprint, access }) => fingerprint === name && access === 'edit'),
      );
    default:
      return byCause(kind, name);
  }
}

/**
 * The turn with the greatest part in a figure, in any thread. A figure is `cost`, `cost:MODEL`,
 * `context`, `flag:KIND`, `server:NAME`, `file:FINGERPRINT`, or a cause such as `tool:Bash`.
 */
export function findTurn(
  { threads }: SessionView,
  figure: string,
): { thread: string | null; turn: number } | null {
  const weigh = weighing(figure);
  const candidates = threads.flatMap((thread) =>
    thread.turns.flatMap((turn) => {
      const weight = turn.inherited ? null : weigh(turn, thread);
      return weight === null ? [] : { thread: thread.id, turn: turn.number, weight };
    }),
  );
  const found = maxBy(candidates, ({ weight }) => weight);
  return found && { thread: found.thread, turn: found.turn };
}
