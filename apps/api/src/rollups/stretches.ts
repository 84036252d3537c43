import { addDays, type Day, lengthOf, type Period } from '@burnwhy/contract';
import type { Layout } from './rollup';

/** Sums are kept for stretches of these many days, counted from ORIGIN. Each divides the next. */
const LENGTHS = [1, 4, 32] as const;
export const LONGEST = LENGTHS[2];

const ORIGIN = '1970-01-01';

/** Shortest first. */
export function lengthsOf({ isDaily }: Layout): readonly number[] {
  return isDaily ? LENGTHS : LENGTHS.slice(1);
}

const numberOf = (day: Day): number => lengthOf({ from: ORIGIN, to: day }) - 1;

/** The stretch of this length that a day is in. */
export function stretchOf(day: Day, length: number): Period {
  const from = addDays(ORIGIN, Math.floor(numberOf(day) / length) * length);
  return { from, to: addDays(from, length - 1) };
}

/** Some days that are all read in one way. */
export interface Piece extends Period {
  /** The length of the stretches that fill it. Null where the facts themselves must be read. */
  length: number | null;
}

/** Takes the longest stretches from the middle, and shorter ones towards the ends. */
function fill(period: Period, lengths: readonly number[]): Piece[] {
  if (lengthOf(period) <= 0) return [];
  const length = lengths.at(-1);
  if (length === undefined) return [{ ...period, length: null }];

  const shorter = lengths.slice(0, -1);
  const from = stretchOf(addDays(period.from, length - 1), length).from;
  const to = stretchOf(addDays(period.to, 1 - length), length).to;
  if (lengthOf({ from, to }) <= 0) return fill(period, shorter);
  return [
    ...fill({ from: period.from, to: addDays(from, -1) }, shorter),
    { from, to, length },
    ...fill({ from: addDays(to, 1), to: period.to }, shorter),
  ];
}

/** Cuts a period into pieces, in order, such that no stretch holds one of its sorted stale days. */
export function piecesOf(
  period: Period,
  lengths: readonly number[],
  staleDays: readonly Day[],
): Piece[] {
  const pieces: Piece[] = [];
  function add(piece: Piece): void {
    const last = pieces.at(-1);
    if (last?.length === piece.length) last.to = piece.to;
    else pieces.push(piece);
  }

  let { from } = period;
  for (const day of staleDays) {
    fill({ from, to: addDays(day, -1) }, lengths).forEach(add);
    add({ from: day, to: day, length: null });
    from = addDays(day, 1);
  }
  fill({ from, to: period.to }, lengths).forEach(add);
  return pieces;
}
