import { type Day, lengthOf } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import {
  Bar,
  type BarShapeProps,
  CartesianGrid,
  ComposedChart,
  Line,
  Rectangle,
  Tooltip,
  XAxis,
  YAxis,
} from 'recharts';
import { formatBucket, formatDay, formatPeriod } from '../format/dates';
import { formatUsd, formatUsdTick } from '../format/numbers';
import { Swatch } from '../ui/figures';
import { GRID, MARGIN, X_AXIS, yAxisFor } from './axes';
import { type ChartKey, Legend, LineMark, Plot, Tip, UnfinishedMark } from './chart';
import type { SpendBar } from './spend-bars';

const EARLIER_COLOR = 'var(--text-soft)';
const UNFINISHED: ChartKey = { id: 'unfinished', mark: <UnfinishedMark />, label: t('Unfinished') };

/** The line is shifted by whole weeks, and so is not the period before. */
function earlierKey([first]: SpendBar[]): ChartKey {
  const days = first ? lengthOf({ from: first.earlier.from, to: first.from }) - 1 : 0;
  const label = t('{days, plural, one {# day} other {# days}} earlier', { days });
  return { id: 'earlier', mark: <LineMark color={EARLIER_COLOR} />, label };
}

interface SpendChartProps {
  bars: SpendBar[];
  series: { label: string; color: string }[];
  /** Whether to draw the previous period. */
  compared: boolean;
  today: Day;
}

export function SpendChart({ bars, series, compared, today }: SpendChartProps): ReactNode {
  const keys: ChartKey[] = series.map(({ label, color }, index) => ({
    id: String(index),
    mark: <Swatch color={color} />,
    label,
  }));

  function tipOf(from: unknown): ReactNode {
    const bar = bars.find((one) => one.from === from);
    if (!bar) return null;
    const rows = keys.flatMap((key, index) => {
      const usd = bar.usd[index];
      return usd ? [{ ...key, value: formatUsd(usd) }] : [];
    });
    if (compared) {
      const label = formatPeriod(bar.earlier, today);
      rows.push({ ...earlierKey(bars), label, value: formatUsd(bar.earlier.usd) });
    }
    return <Tip title={formatBucket(bar, today)} total={formatUsd(bar.total)} rows={rows} />;
  }

  return (
    <>
      <Plot minHeight={240}>
        <ComposedChart
          responsive
          width="100%"
          height="100%"
          data={bars}
          margin={MARGIN}
          barCategoryGap="16%"
          aria-label={t('Spend over time. The arrow keys move between bars.')}
        >
          <CartesianGrid {...GRID} />
          <XAxis
            {...X_AXIS}
            dataKey="from"
            tickFormatter={(day: Day) => (day === today ? t('Today') : formatDay(day, today))}
          />
          <YAxis
            {...yAxisFor(
              bars.map(({ total, earlier }) => Math.max(total, compared ? earlier.usd : 0)),
            )}
            tickFormatter={formatUsdTick}
          />
          <Tooltip
            cursor={{ stroke: 'var(--line-strong)' }}
            isAnimationActive={false}
            content={({ label }) => tipOf(label)}
          />
          {series.map(({ color }, index) => (
            <Bar
              key={index}
              stackId="spend"
              dataKey={`usd[${index}]`}
              fill={color}
              maxBarSize={48}
              isAnimationActive={false}
              shape={Segment}
            />
          ))}
          {compared && (
            <Line
              dataKey="earlier.usd"
              type="monotone"
              stroke={EARLIER_COLOR}
              strokeWidth={1.25}
              strokeOpacity={0.85}
              dot={bars.length === 1}
              activeDot={{ r: 3, stroke: 'var(--surface)' }}
              isAnimationActive={false}
            />
          )}
        </ComposedChart>
      </Plot>
      <Legend
        keys={[
          ...keys,
          ...(compared ? [earlierKey(bars)] : []),
          ...(bars.some(({ unfinished, total }) => unfinished && total > 0) ? [UNFINISHED] : []),
        ]}
      />
    </>
  );
}

/** One series' part of one bar. */
export function Segment({ x, y, width, height, fill, payload }: BarShapeProps): ReactNode {
  const { unfinished } = payload as Pick<SpendBar, 'unfinished'>;
  const gap = height > 3 ? 1 : 0;
  return (
    <Rectangle
      x={x}
      y={y}
      width={width}
      height={height - gap}
      radius={1.5}
      fill={fill}
      {...(unfinished && { fillOpacity: 0.3, stroke: fill, strokeDasharray: '3 2' })}
    />
  );
}
