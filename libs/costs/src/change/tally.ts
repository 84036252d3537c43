import { ensure } from '@burnwhy/contract';
import { type Cause, cause, keyOf } from '../ledger/causes';
import type { Periods, WeighedCell } from './factors';
import type { Factor } from './shapley';

export const DIMENSIONS = ['repo', 'model', 'clientVersion'] as const;
export type Dimension = (typeof DIMENSIONS)[number];

const PERIODS = ['before', 'after'] as const;

/** One measure in both periods: in all, and for each repository, model and client version. */
export class Tally {
  readonly total: Factor = { before: 0, after: 0 };
  private readonly parts: Record<Dimension, Map<string | null, Factor>> = {
    repo: new Map(),
    model: new Map(),
    clientVersion: new Map(),
  };

  /** For a period's `cells`. Its repositories are tallied from `byRepo`. */
  add(period: keyof Periods, cell: WeighedCell, amount: number): void {
    this.total[period] += amount;
    this.of('model', cell.model)[period] += amount;
    this.of('clientVersion', cell.clientVersion)[period] += amount;
  }

  of(dimension: Dimension, value: string | null): Factor {
    return ensure(this.parts[dimension], value, () => ({ before: 0, after: 0 }));
  }

  values(dimension: Dimension): (string | null)[] {
    return [...this.parts[dimension].keys()];
  }
}

export function tallyOf(periods: Periods, measure: (cell: WeighedCell) => number): Tally {
  const tally = new Tally();
  for (const period of PERIODS) {
    for (const cell of periods[period].cells) tally.add(period, cell, measure(cell));
    for (const cell of periods[period].byRepo.cells)
      tally.of('repo', cell.repo)[period] += measure(cell);
  }
  return tally;
}

/** The weight of every cause, in one pass: a large team has hundreds, and few in any one cell. */
export function talliesByCause(periods: Periods): { cause: Cause; weight: Tally }[] {
  const tallies = new Map<string, { cause: Cause; weight: Tally }>();
  for (const period of PERIODS) {
    for (const cell of periods[period].cells) {
      for (const { kind, name, usd } of cell.charges) {
        const { weight } = ensure(tallies, keyOf({ kind, name }), () => ({
          cause: cause(kind, name),
          weight: new Tally(),
        }));
        weight.add(period, cell, usd / cell.unitPrice);
      }
    }
  }
  for (const period of PERIODS) {
    const add = (charged: Cause, repo: string | null, weight: number): void => {
      const tally = tallies.get(keyOf(charged))?.weight;
      if (tally) tally.of('repo', repo)[period] += weight;
    };
    const { cells, tools } = periods[period].byRepo;
    for (const { repo, charges, unitPrice } of cells) {
      for (const charge of charges) add(charge, repo, charge.usd / unitPrice);
    }
    for (const { repo, tool, weight } of tools) {
      add(cause('tool', tool), repo, weight);
      add(cause('tool'), repo, -weight);
    }
  }
  return [...tallies.values()];
}
