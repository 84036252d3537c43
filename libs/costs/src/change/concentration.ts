import { type Driver, maxBy, OTHER, ratio, sumOf } from '@burnwhy/contract';
import type { Periods, WeighedCell } from './factors';
import type { Factor } from './shapley';
import { type Dimension, DIMENSIONS, type Tally, tallyOf } from './tally';

export type Where = Pick<Driver, Dimension>;

const EVERYWHERE: Where = { repo: null, model: null, clientVersion: null };

/** What one place adds to the change in a figure, and the most that it has added to the figure. */
type Trend = (dimension: Dimension, value: string | null) => { change: number; level: number };

/** For `amount` over `whole`. What is `expected` of a place is no part of its change. */
export function trendOf(
  amount: Tally,
  whole: Factor,
  expected: (dimension: Dimension, value: string | null) => Factor = () => ({
    before: 0,
    after: 0,
  }),
): Trend {
  return (dimension, value) => {
    const [own, usual] = [amount.of(dimension, value), expected(dimension, value)];
    return {
      change:
        ratio(own.after - usual.after, whole.after) -
        ratio(own.before - usual.before, whole.before),
      level: Math.max(ratio(own.before, whole.before), ratio(own.after, whole.after)),
    };
  };
}

/**
 * For a rate, such as dollars per weight. A place counts by how far it is from the earlier average,
 * so one that grows, appears or vanishes at the usual rate adds nothing.
 */
export function rateTrendOf(amount: Tally, per: Tally): Trend {
  const rate = ratio(amount.total.before, per.total.before);
  return trendOf(amount, per.total, (dimension, value) => {
    const { before, after } = per.of(dimension, value);
    return { before: before * rate, after: after * rate };
  });
}

export interface Suspect {
  dimension: Dimension;
  value: string;
  /** Of the change. */
  share: number;
}

const MOST = 2 / 3;
const NEARLY_ALL = 0.9;

/** A place that moved by less than this share of its own level has not really changed. */
const NOISE = 0.1;

/** A repository that is not the only suspect must be held against the others. */
export function repoToCross(suspects: readonly Suspect[]): string | undefined {
  if (suspects.length < 2) return undefined;
  return suspects.find(({ dimension }) => dimension === 'repo')?.value;
}

/** Finds where a change is concentrated. */
export class Locator {
  readonly work: Tally;

  constructor(private readonly periods: Periods) {
    this.work = tallyOf(periods, ({ weight }) => weight);
  }

  suspects(trend: Trend, dimensions: readonly Dimension[] = DIMENSIONS): Suspect[] {
    return dimensions.flatMap((dimension) => this.suspectIn(dimension, trend) ?? []);
  }

  /** `crossed` has the later period's cells, by every dimension, of the `repoToCross`. */
  locate(suspects: readonly Suspect[], crossed: readonly WeighedCell[]): Where {
    const isCleared = (suspect: Suspect, other: Suspect): boolean =>
      other !== suspect &&
      this.isBystander(suspect, other, crossed) &&
      (other.share > suspect.share || !this.isBystander(other, suspect, crossed));
    const where = { ...EVERYWHERE };
    for (const suspect of suspects) {
      if (suspects.some((other) => isCleared(suspect, other))) continue;
      where[suspect.dimension] = suspect.value;
    }
    return where;
  }

  /** The value that has most of the change, while the rest has at most half of its fair part. */
  private suspectIn(dimension: Dimension, trend: Trend): Suspect | null {
    const places = this.work
      .values(dimension)
      .map((value) => ({ value, ...trend(dimension, value) }));
    const direction = Math.sign(sumOf(places, ({ change }) => change));
    const moved = ({ change }: { change: number }): number => Math.max(0, direction * change);
    const best = maxBy(places, moved);
    if (!best?.value || best.value === OTHER || moved(best) < NOISE * best.level) return null;

    // Measured against all that moved the same way, or places that cancel would each have "most".
    const share = ratio(moved(best), sumOf(places, moved));
    const [own, all] = [this.work.of(dimension, best.value), this.work.total];
    const workElsewhere = 1 - (ratio(own.before, all.before) + ratio(own.after, all.after)) / 2;
    const standsOut = workElsewhere > 1 - NEARLY_ALL && 1 - share <= workElsewhere / 2;
    return share >= MOST && standsOut ? { dimension, value: best.value, share } : null;
  }

  /** A client that everyone moved to is not behind a change that only one repository saw. */
  private isBystander(suspect: Suspect, other: Suspect, crossed: readonly WeighedCell[]): boolean {
    if (other.share < NEARLY_ALL) return false;
    const hasRepo = suspect.dimension === 'repo' || other.dimension === 'repo';
    const shared = sumOf(hasRepo ? crossed : this.periods.after.cells, (cell) =>
      [suspect, other].every(({ dimension, value }) => cell[dimension] === value) ? cell.weight : 0,
    );
    return shared < NEARLY_ALL * this.work.of(suspect.dimension, suspect.value).after;
  }
}
