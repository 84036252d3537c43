import type { Exchange, Ledger, Step, Thread } from '@burnwhy/costs';

/** A call and its result, with the step that made the call. */
export interface Move extends Exchange {
  step: Step;
  /** The place of that step in its turn. */
  stepIndex: number;
}

/** One thread's own work on one prompt: all that a detector may look at. */
export interface Turn {
  steps: Step[];
  moves: Move[];
  ledger: Ledger;
}

export function turnsOf(thread: Thread, ledger: Ledger): Turn[] {
  const turns = new Map<number, Turn>();
  for (const step of thread.steps.filter(({ inherited }) => !inherited)) {
    const turn = turns.get(step.turn) ?? { steps: [], moves: [], ledger };
    turns.set(step.turn, turn);
    const stepIndex = turn.steps.push(step) - 1;
    for (const exchange of step.exchanges) turn.moves.push({ ...exchange, step, stepIndex });
  }
  return [...turns.values()];
}

/** The price of the steps from `first` to `last`; null when none of them has one. */
export function costOfSteps({ steps, ledger }: Turn, first: number, last: number): number | null {
  const entries = steps
    .slice(first, last + 1)
    .flatMap(({ request }) => (request && ledger.entries.get(request)) ?? []);
  return entries.length > 0 ? entries.reduce((sum, { usd }) => sum + usd, 0) : null;
}
