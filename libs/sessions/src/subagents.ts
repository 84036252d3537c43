import { groupBy, type Totals } from '@burnwhy/contract';
import { sumTotals } from '@burnwhy/costs';
import type { FlagView, SessionView, ThreadView } from './view/types';

export interface AgentNode {
  thread: string | null;
  subagent: string | null;
  /** The turn of its parent that spawned it. */
  turn: number | null;
  calls: number;
  total: Totals;
  /** With all the agents below it. */
  branchTotal: Totals;
  flags: FlagView[];
  /** In the order of their turns. */
  children: AgentNode[];
}

function byTurn(left: AgentNode, right: AgentNode): number {
  return (left.turn ?? Number.MAX_SAFE_INTEGER) - (right.turn ?? Number.MAX_SAFE_INTEGER);
}

function withoutTurn(node: AgentNode): AgentNode {
  return { ...node, turn: null };
}

function countCalls({ turns }: ThreadView): number {
  const events = turns.flatMap((turn) => turn.events);
  return events.filter(({ kind, inherited }) => kind === 'call' && !inherited).length;
}

/** The main thread with every subagent below it, each exactly once. */
export function agentTreeOf({ threads }: SessionView): AgentNode {
  const [main, ...subagents] = threads;
  if (!main) throw new Error('A view always has a main thread.');
  const childrenOf = groupBy(subagents, ({ spawnedBy }) => spawnedBy?.thread ?? null);
  const ids = new Set(threads.map(({ id }) => id));
  const orphans = subagents.filter(({ spawnedBy }) => !ids.has(spawnedBy?.thread ?? null));
  const unplaced = new Set(subagents);

  const place = (candidates: readonly ThreadView[]): AgentNode[] =>
    candidates.flatMap((thread) => (unplaced.delete(thread) ? nodeOf(thread) : []));

  function nodeOf(thread: ThreadView): AgentNode {
    const { id, subagent, spawnedBy, total, flags } = thread;
    const own = place(childrenOf.get(id) ?? []);
    // Those whose parent is missing, then any who name each other as parent, go to the top.
    const strays = id === null ? place([...orphans, ...subagents]).map(withoutTurn) : [];
    const children = [...own, ...strays].sort(byTurn);
    return {
      thread: id,
      subagent,
      turn: spawnedBy?.turn ?? null,
      calls: countCalls(thread),
      total,
      branchTotal: sumTotals([total, ...children.map(({ branchTotal }) => branchTotal)]),
      flags,
      children,
    };
  }
  return nodeOf(main);
}
