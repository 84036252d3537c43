/** Some of a thread's turns, by their indexes: from `start`, up to but without `end`. */
export interface Range {
  start: number;
  end: number;
}

export const FEWEST_TURNS = 8;

export function sizeOf({ start, end }: Range): number {
  return end - start;
}

/** As near to this start and size as `count` turns allow. */
export function fitted(start: number, size: number, count: number): Range {
  const fits = Math.min(count, Math.max(Math.round(size), FEWEST_TURNS));
  const first = Math.max(0, Math.min(Math.round(start), count - fits));
  return { start: first, end: first + fits };
}

/** Anything but `FIRST-LAST` means all turns. */
export function parseRange(text: string | null, count: number): Range {
  const [, first, last] = /^(\d{1,9})-(\d{1,9})$/.exec(text ?? '') ?? [];
  if (first === undefined) return { start: 0, end: count };
  return fitted(Number(first) - 1, Number(last) - Number(first) + 1, count);
}

/** Null for all turns, so that a session that grows stays whole. */
export function formatRange(range: Range, count: number): string | null {
  return sizeOf(range) >= count ? null : `${range.start + 1}-${range.end}`;
}

/** Moved by as little as brings a turn into view. */
export function including(range: Range, index: number): Range {
  const shift = Math.min(0, index - range.start) + Math.max(0, index + 1 - range.end);
  return { start: range.start + shift, end: range.end + shift };
}

/** Around a turn, else around its middle. */
export function scaled(range: Range, factor: number, count: number, around: number | null): Range {
  const size = sizeOf(range) * factor;
  const middle = around === null ? (range.start + range.end) / 2 : around + 0.5;
  return fitted(middle - size / 2, size, count);
}
