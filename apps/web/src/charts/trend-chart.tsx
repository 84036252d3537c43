import type { Day } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { Area, Bar, CartesianGrid, ComposedChart, Tooltip, XAxis, YAxis } from 'recharts';
import { useTeam } from '../api/team';
import { formatBucket, formatDay } from '../format/dates';
import { UNKNOWN } from '../format/numbers';
import { Swatch } from '../ui/figures';
import { GRID, MARGIN, X_AXIS, yAxisFor } from './axes';
import { Legend, Plot, Tip, UnfinishedMark } from './chart';
import { Segment } from './spend-chart';
import type { TrendPoint } from './trend-point';

interface TrendChartProps {
  label: string;
  /** Stacked bars for amounts; a line for a rate; steps for a size that holds until it changes. */
  shape: 'bars' | 'line' | 'steps';
  points: TrendPoint[];
  series: { label: string; color: string }[];
  format: (value: number) => string;
  formatTick?: (value: number) => string;
  minHeight: number;
}

const UNFINISHED = { id: 'unfinished', mark: <UnfinishedMark />, label: t('Unfinished') };

/** Any figure over time. */
export function TrendChart(props: TrendChartProps): ReactNode {
  const { label, shape, points, series, format, formatTick = format, minHeight } = props;
  const { today } = useTeam().status;
  const data = points.map((point) => ({
    ...point,
    total: point.values.reduce<number | null>(
      (sum, value) => (value === null ? sum : (sum ?? 0) + value),
      null,
    ),
    unfinished: point.from <= today && today <= point.to,
  }));
  const keys = series.map(({ label: name, color }, index) => ({
    id: String(index),
    mark: <Swatch color={color} />,
    label: name,
  }));

  function tipOf(from: unknown): ReactNode {
    const point = data.find((one) => one.from === from);
    if (!point) return null;
    const rows = keys.flatMap((key, index) => {
      const value = point.values[index];
      return value && keys.length > 1 ? [{ ...key, value: format(value) }] : [];
    });
    const total = point.total === null ? UNKNOWN : format(point.total);
    return <Tip title={formatBucket(point, today)} total={total} rows={rows} />;
  }

  return (
    <>
      <Plot minHeight={minHeight}>
        <ComposedChart
          responsive
          width="100%"
          height="100%"
          data={data}
          margin={MARGIN}
          barCategoryGap="16%"
          aria-label={t('{label}. The arrow keys move through time.', { label })}
        >
          <CartesianGrid {...GRID} />
          <XAxis
            {...X_AXIS}
            dataKey="from"
            padding={{ left: 8, right: 18 }}
            tickFormatter={(day: Day) => formatDay(day, today)}
          />
          <YAxis {...yAxisFor(data.map(({ total }) => total ?? 0))} tickFormatter={formatTick} />
          <Tooltip
            cursor={{ stroke: 'var(--line-strong)' }}
            isAnimationActive={false}
            filterNull={false}
            content={({ label: from }) => tipOf(from)}
          />
          {series.map(({ color }, index) => {
            const common = { dataKey: `values[${index}]`, fill: color, isAnimationActive: false };
            return shape === 'bars' ? (
              <Bar key={index} {...common} stackId="all" maxBarSize={48} shape={Segment} />
            ) : (
              <Area
                key={index}
                {...common}
                type={shape === 'steps' ? 'stepAfter' : 'linear'}
                stroke={color}
                strokeWidth={1.75}
                fillOpacity={0.1}
                connectNulls
                dot={{ r: 1, fillOpacity: 1 }}
                activeDot={{ r: 3, stroke: 'var(--surface)' }}
              />
            );
          })}
        </ComposedChart>
      </Plot>
      {keys.length > 1 && (
        <Legend
          keys={
            data.some(({ unfinished, total }) => unfinished && total) ? [...keys, UNFINISHED] : keys
          }
        />
      )}
    </>
  );
}
