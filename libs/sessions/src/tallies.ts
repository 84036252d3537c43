import { groupsOf, sumOf } from '@burnwhy/contract';
import { ownCallsOf } from './view/events';
import { costOf } from './view/turns';
import type { FlagView, SessionView } from './view/types';

export interface ToolUse {
  tool: string;
  calls: number;
  failures: number;
  resultChars: number;
  /** What its results cost to carry, also in the subagents that inherited them. */
  usd: number | null;
}

export interface FileUse {
  fingerprint: string;
  path: string | null;
  reads: number;
  edits: number;
}

/** Those of every thread, less what the session's owner has dismissed. */
export function standingFlagsOf({ threads }: SessionView): FlagView[] {
  return threads.flatMap(({ flags }) => flags).filter(({ dismissed }) => !dismissed);
}

/** The most used first. */
export function toolsOf(view: SessionView): ToolUse[] {
  return groupsOf(ownCallsOf(view), ({ tool }) => tool)
    .map((calls) => ({
      tool: calls[0].tool,
      calls: calls.length,
      failures: calls.filter(({ failed }) => failed).length,
      resultChars: sumOf(calls, ({ result }) => result?.chars ?? 0),
      usd: costOf(
        view.causes.filter(({ kind, name }) => kind === 'tool' && name === calls[0].tool),
      ),
    }))
    .sort((left, right) => right.calls - left.calls);
}

/** The most edited first. */
export function filesOf(view: SessionView): FileUse[] {
  const touches = ownCallsOf(view).flatMap(({ files }) => files);
  return groupsOf(touches, ({ path, fingerprint }) => path ?? fingerprint)
    .map((alike) => {
      const edits = alike.filter(({ access }) => access === 'edit').length;
      const [{ fingerprint, path }] = alike;
      return { fingerprint, path, reads: alike.length - edits, edits };
    })
    .sort((left, right) => right.edits - left.edits || right.reads - left.reads);
}
