const TICK = { fill: 'var(--text-muted)', fontSize: 11 };

/** Props for recharts' parts, so that every chart looks the same. */
export const X_AXIS = {
  tick: TICK,
  tickLine: false,
  axisLine: { stroke: 'var(--line-strong)' },
  tickMargin: 6,
  minTickGap: 28,
  height: 26,
  interval: 'equidistantPreserveEnd',
} as const;

export const Y_AXIS = {
  tick: TICK,
  tickLine: false,
  axisLine: false,
  width: 46,
  niceTicks: 'snap125',
} as const;

export const GRID = { vertical: false, stroke: 'var(--line)' } as const;

export const MARGIN = { top: 8, right: 4, bottom: 0, left: -4 };
