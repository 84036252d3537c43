import { ratio, sumOf } from '../collections';
import { type Contribution, PERIODS } from './concentration';
import type { Factors, WeighedCell } from './factors';

export interface Periods {
  before: Factors;
  after: Factors;
}

type Measure = (cell: WeighedCell) => number;

/** Where the change in `amount` over `whole` comes from, leaving aside what is `expected`. */
export function contributions(
  periods: Periods,
  amount: Measure,
  whole: (period: Factors) => number,
  expected: Measure = () => 0,
): Contribution[] {
  return PERIODS.flatMap((period) => {
    const { cells } = periods[period];
    const weight = sumOf(cells, (cell) => cell.weight);
    const divisor = whole(periods[period]);
    return cells.map((cell) => ({
      place: cell,
      period,
      change: ratio(amount(cell) - expected(cell), period === 'after' ? divisor : -divisor),
      level: ratio(amount(cell), divisor),
      work: ratio(cell.weight, weight),
    }));
  });
}

/**
 * The same for a rate, such as dollars per weight. A place counts by how far it is from the earlier
 * average, so one that grows, appears or vanishes at the usual rate adds nothing.
 */
export function rateContributions(periods: Periods, amount: Measure, per: Measure): Contribution[] {
  const whole = ({ cells }: Factors): number => sumOf(cells, per);
  const usual = ratio(sumOf(periods.before.cells, amount), whole(periods.before));
  return contributions(periods, amount, whole, (cell) => usual * per(cell));
}
