import type { YAxisProps } from 'recharts';
import { ticksUpTo } from './ticks';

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

/** An axis from zero that holds all the values. */
export function yAxisFor(values: number[]): YAxisProps {
  const ticks = ticksUpTo(Math.max(0, ...values));
  return {
    ticks,
    domain: [0, Math.max(...ticks)],
    interval: 0,
    tick: TICK,
    tickLine: false,
    axisLine: false,
    width: 50,
  };
}

export const GRID = { vertical: false, stroke: 'var(--line)' } as const;

export const MARGIN = { top: 8, right: 4, bottom: 0, left: -6 };
