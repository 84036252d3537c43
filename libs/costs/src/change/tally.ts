import { ensure } from '../collections';
import type { Periods, WeighedCell } from './factors';
import type { Factor } from './shapley';

export const DIMENSIONS = ['repo', 'model', 'clientVersion'] as const;
export type Dimension = (typeof DIMENSIONS)[number];

/** One measure in both periods: in all, and for each repository, model and client version. */
export class Tally {
  readonly total: Factor = { before: 0, after: 0 };
  private readonly parts: Record<Dimension, Map<string | null, Factor>> = {
    repo: new Map(),
    model: new Map(),
    clientVersion: new Map(),
  };

  constructor(periods: Periods, measure: (cell: WeighedCell) => number) {
    for (const period of ['before', 'after'] as const) {
      for (const cell of periods[period].cells) {
        const amount = measure(cell);
        if (amount === 0) continue;
        this.total[period] += amount;
        for (const dimension of DIMENSIONS) this.of(dimension, cell[dimension])[period] += amount;
      }
    }
  }

  of(dimension: Dimension, value: string | null): Factor {
    return ensure(this.parts[dimension], value, () => ({ before: 0, after: 0 }));
  }

  values(dimension: Dimension): (string | null)[] {
    return [...this.parts[dimension].keys()];
  }
}
