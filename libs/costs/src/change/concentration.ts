import type { Driver } from '@burnwhy/contract';
import { groupBy, maxBy, ratio, sumOf } from '../collections';
import type { Place } from '../facts/sums';

export type Where = Pick<Driver, 'repo' | 'model' | 'clientVersion'>;
type Dimension = keyof Where;

export const EVERYWHERE: Where = { repo: null, model: null, clientVersion: null };

export const PERIODS = ['before', 'after'] as const;

const DIMENSIONS: readonly Dimension[] = ['repo', 'model', 'clientVersion'];

/** One place's part of a change. */
export interface Contribution {
  place: Place;
  change: number;
  /** Its part of its period's value, which tells a change from noise. */
  level: number;
  /** Its share of all the work of its period. */
  work: number;
  period: (typeof PERIODS)[number];
}

interface Suspect {
  dimension: Dimension;
  value: string;
  /** Of the change. */
  share: number;
}

const MOST = 2 / 3;
const NEARLY_ALL = 0.9;

/** A place that moved by less than this share of its own level has not really changed. */
const NOISE = 0.1;

/** The value that has most of the change, while the rest has at most half of its fair part. */
function suspectIn(dimension: Dimension, parts: readonly Contribution[]): Suspect[] {
  const change = sumOf(parts, (part) => part.change);
  const work = sumOf(parts, (part) => part.work);
  const candidates = Array.from(
    groupBy(parts, ({ place }) => place[dimension]),
    ([value, own]) => ({
      value,
      moved: Math.sign(change) * sumOf(own, (part) => part.change),
      level: Math.max(
        ...PERIODS.map((period) => sumOf(own, (part) => (part.period === period ? part.level : 0))),
      ),
      workElsewhere: 1 - sumOf(own, (part) => part.work) / work,
    }),
  );
  const best = maxBy(candidates, ({ moved }) => moved);
  if (!best?.value || best.moved < NOISE * best.level) return [];
  // Measured against all that moved the same way, or places that cancel out would each have "most".
  const share = ratio(
    best.moved,
    sumOf(candidates, ({ moved }) => Math.max(0, moved)),
  );
  const standsOut = best.workElsewhere > 1 - NEARLY_ALL && 1 - share <= best.workElsewhere / 2;
  return share >= MOST && standsOut ? [{ dimension, value: best.value, share }] : [];
}

/** A client that everyone moved to is not behind a change that only one repository saw. */
function isBystander(suspect: Suspect, other: Suspect, parts: readonly Contribution[]): boolean {
  const own = parts.filter(
    ({ place, period }) => period === 'after' && place[suspect.dimension] === suspect.value,
  );
  const outside = own.filter(({ place }) => place[other.dimension] !== other.value);
  const workOf = (some: Contribution[]): number => sumOf(some, ({ work }) => work);
  return other.share >= NEARLY_ALL && workOf(outside) > workOf(own) * (1 - NEARLY_ALL);
}

export function concentrationOf(
  parts: readonly Contribution[],
  dimensions: readonly Dimension[] = DIMENSIONS,
): Where {
  const suspects = dimensions.flatMap((dimension) => suspectIn(dimension, parts));
  const cleared = (suspect: Suspect, other: Suspect): boolean =>
    isBystander(suspect, other, parts) &&
    (other.share > suspect.share || !isBystander(other, suspect, parts));
  const where = { ...EVERYWHERE };
  for (const suspect of suspects) {
    if (!suspects.some((other) => cleared(suspect, other))) {
      where[suspect.dimension] = suspect.value;
    }
  }
  return where;
}
