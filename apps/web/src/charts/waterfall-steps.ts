/** Where a bar starts and ends, as shares of the chart's width. A fall ends left of its start. */
export interface Span {
  from: number;
  to: number;
}

/**
 * Lays changes end to end, and gives one span for each and the span of them all. The width covers
 * only the range that they travel, so that a small change in a large bill can still be read.
 */
export function waterfallOf(changes: readonly number[]): { steps: Span[]; net: Span } {
  let level = 0;
  const spans = changes.map((change) => ({ from: level, to: (level += change) }));
  const levels = [0, ...spans.map(({ to }) => to)];
  const low = Math.min(...levels);
  const range = Math.max(...levels) - low || 1;
  const scaled = ({ from, to }: Span): Span => ({
    from: (from - low) / range,
    to: (to - low) / range,
  });
  return { steps: spans.map(scaled), net: scaled({ from: 0, to: level }) };
}
