import type { Day, Projection } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { Area, AreaChart, CartesianGrid, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts';
import { formatDay } from '../format/dates';
import { formatUsd, formatUsdTick } from '../format/numbers';
import { GRID, MARGIN, X_AXIS, yAxisFor } from './axes';
import { Legend, LineMark, Plot, Tip } from './chart';
import { projectionPoints } from './projection-points';

const COLOR = 'var(--series-1)';
const EARLIER_COLOR = 'var(--text-muted)';

const SPENT = { id: 'spent', label: t('Spent'), mark: <LineMark color={COLOR} /> } as const;
const PROJECTED = {
  id: 'projected',
  label: t('Projected'),
  mark: <LineMark color={COLOR} dashed />,
} as const;
const EARLIER = {
  id: 'earlier',
  label: t('All of last month'),
  mark: <LineMark color={EARLIER_COLOR} />,
};

const AREA = {
  stroke: COLOR,
  strokeWidth: 1.75,
  fill: COLOR,
  activeDot: { r: 3, stroke: 'var(--surface)' },
  isAnimationActive: false,
} as const;

/** The month's running total, and where it is heading. */
export function ProjectionChart({
  projection,
  today,
}: {
  projection: Projection;
  today: Day;
}): ReactNode {
  const { spentUsd, projectedUsd, previousMonthUsd } = projection;
  const points = projectionPoints(projection, today);

  function tipOf(day: unknown): ReactNode {
    const point = points.find((one) => one.day === day);
    if (!point) return null;
    const rows = [SPENT, PROJECTED].flatMap((key) =>
      point[key.id] === null ? [] : [{ ...key, value: formatUsd(point[key.id]) }],
    );
    return (
      <Tip title={t('Up to {day}', { day: formatDay(point.day, today) })} total="" rows={rows} />
    );
  }

  return (
    <>
      <Plot minHeight={180}>
        <AreaChart
          responsive
          width="100%"
          height="100%"
          data={points}
          margin={MARGIN}
          aria-label={t('This month’s running total. The arrow keys move between days.')}
        >
          <CartesianGrid {...GRID} />
          <XAxis
            {...X_AXIS}
            dataKey="day"
            padding={{ right: 18 }}
            tickFormatter={(day: Day) => formatDay(day, today)}
          />
          <YAxis
            {...yAxisFor([spentUsd, projectedUsd ?? 0, previousMonthUsd ?? 0])}
            tickFormatter={formatUsdTick}
          />
          <Tooltip
            cursor={{ stroke: 'var(--line-strong)' }}
            isAnimationActive={false}
            filterNull={false}
            content={({ label }) => tipOf(label)}
          />
          {previousMonthUsd !== null && (
            <ReferenceLine y={previousMonthUsd} stroke={EARLIER_COLOR} />
          )}
          <Area {...AREA} dataKey="projected" fillOpacity={0.04} strokeDasharray="2 3" />
          <Area {...AREA} dataKey="spent" fillOpacity={0.12} />
        </AreaChart>
      </Plot>
      <Legend
        keys={[
          SPENT,
          ...(projectedUsd === null ? [] : [PROJECTED]),
          ...(previousMonthUsd === null ? [] : [EARLIER]),
        ]}
      />
    </>
  );
}
