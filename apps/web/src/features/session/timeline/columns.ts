import { type Range, sizeOf } from './range';

/** Any thinner, and a mark could be neither seen nor clicked. */
const NARROWEST = 3;
const WIDEST_BAR = 56;

/** Lays turns across a width. Where there are too many, neighbours share a column. */
export class Columns {
  private readonly turnsInEach: number;
  readonly turnWidth: number;

  constructor(
    readonly range: Range,
    readonly width: number,
  ) {
    this.turnWidth = width / sizeOf(range);
    this.turnsInEach = Math.ceil(NARROWEST / this.turnWidth);
  }

  get all(): Range[] {
    const length = Math.ceil(sizeOf(this.range) / this.turnsInEach);
    return Array.from({ length }, (_, place) =>
      this.around(this.range.start + place * this.turnsInEach),
    );
  }

  /** The column that a turn is in. */
  around(index: number): Range {
    const start = index - ((index - this.range.start) % this.turnsInEach);
    return { start, end: Math.min(start + this.turnsInEach, this.range.end) };
  }

  indexAt(x: number): number {
    const index = this.range.start + Math.floor(x / this.turnWidth);
    return Math.max(this.range.start, Math.min(index, this.range.end - 1));
  }

  extentOf(turns: Range): { left: number; width: number } {
    return {
      left: (turns.start - this.range.start) * this.turnWidth,
      width: sizeOf(turns) * this.turnWidth,
    };
  }

  /** In whole pixels, with a gap between bars where there is room for one. */
  barOf(column: Range): { left: number; width: number } {
    const { left, width } = this.extentOf(column);
    const gap = width < 7 ? 0 : Math.max(1, Math.round(width * 0.14), width - WIDEST_BAR);
    const from = Math.round(left + gap / 2);
    return { left: from, width: Math.max(1, Math.round(left + width - gap / 2) - from) };
  }
}

/** The turn that stands for a column, so that no peak is lost in a long session. */
export function heaviestIn({ start, end }: Range, weights: readonly number[]): number {
  let heaviest = start;
  for (let index = start + 1; index < end; index++) {
    if ((weights[index] ?? 0) > (weights[heaviest] ?? 0)) heaviest = index;
  }
  return heaviest;
}
