import { ratio, sumOf } from '../collections';
import type { Contribution } from './concentration';
import type { Factors, WeighedCell } from './factors';

export interface Periods {
  before: Factors;
  after: Factors;
}

type Measure = (cell: WeighedCell) => number;

/** What each place adds to `after` less `before`, given what it adds to its own period's value. */
export function contributions(
  periods: Periods,
  partOf: (period: Factors) => Measure,
): Contribution[] {
  return (['before', 'after'] as const).flatMap((period) => {
    const { cells } = periods[period];
    const weight = sumOf(cells, (cell) => cell.weight);
    const part = partOf(periods[period]);
    return cells.map((cell) => ({
      place: cell,
      period,
      change: period === 'after' ? part(cell) : -part(cell),
      work: ratio(cell.weight, weight),
    }));
  });
}

/**
 * The same for a rate, such as dollars per weight. A place counts by how far it is from the earlier
 * average, so one that grows, appears or vanishes at the usual rate adds nothing.
 */
export function rateContributions(periods: Periods, amount: Measure, per: Measure): Contribution[] {
  const usual = ratio(sumOf(periods.before.cells, amount), sumOf(periods.before.cells, per));
  return contributions(periods, ({ cells }) => {
    const whole = sumOf(cells, per);
    return (cell) => ratio(amount(cell) - usual * per(cell), whole);
  });
}
