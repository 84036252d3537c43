import type { ContextTrend, Day } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { Area, AreaChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import { sessionCount } from '../format/counts';
import { formatDay, formatPeriod } from '../format/dates';
import { formatCompact } from '../format/numbers';
import { GRID, MARGIN, X_AXIS, yAxisFor } from './axes';
import { LineMark, Plot, Tip } from './chart';

const COLOR = 'var(--series-1)';

export const SPREAD_KEYS = [
  { id: 'median', label: t('Median'), mark: <LineMark color={COLOR} /> },
  { id: 'p90', label: t('90th percentile'), mark: <LineMark color={COLOR} dashed /> },
] as const;

interface SpreadChartProps {
  label: string;
  buckets: ContextTrend['buckets'];
  measure: 'startup' | 'peak';
  today: Day;
}

/** The median and the 90th percentile of a context size over time. */
export function SpreadChart({ label, buckets, measure, today }: SpreadChartProps): ReactNode {
  const area = {
    stroke: COLOR,
    fill: COLOR,
    fillOpacity: 0.07,
    connectNulls: true,
    // Lines cross the days without sessions, so dots show where the data is.
    dot: { r: 1, fillOpacity: 1, strokeDasharray: 'none' },
    activeDot: { r: 3, stroke: 'var(--surface)' },
    isAnimationActive: false,
  } as const;

  function tipOf(from: unknown): ReactNode {
    const bucket = buckets.find((one) => one.from === from);
    if (!bucket) return null;
    const rows = SPREAD_KEYS.map((key) => ({
      ...key,
      value: formatCompact(bucket[measure]?.[key.id] ?? null),
    }));
    const total = sessionCount(bucket.sessions);
    return <Tip title={formatPeriod(bucket, today)} total={total} rows={rows} />;
  }

  return (
    <Plot minHeight={120}>
      <AreaChart
        responsive
        width="100%"
        height="100%"
        data={buckets}
        margin={MARGIN}
        aria-label={label}
      >
        <CartesianGrid {...GRID} />
        <XAxis
          {...X_AXIS}
          dataKey="from"
          padding={{ left: 8, right: 18 }}
          tickFormatter={(day: Day) => formatDay(day, today)}
        />
        <YAxis
          {...yAxisFor(buckets.map((bucket) => bucket[measure]?.p90 ?? 0))}
          tickFormatter={formatCompact}
        />
        <Tooltip
          cursor={{ stroke: 'var(--line-strong)' }}
          isAnimationActive={false}
          filterNull={false}
          content={({ label: from }) => tipOf(from)}
        />
        <Area {...area} dataKey={`${measure}.p90`} strokeWidth={1.25} strokeDasharray="2 3" />
        <Area {...area} dataKey={`${measure}.median`} strokeWidth={1.75} />
      </AreaChart>
    </Plot>
  );
}
