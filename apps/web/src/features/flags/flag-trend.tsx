import { FLAG_KINDS, type FlagTrend } from '@burnwhy/contract';
import { t, tAs } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '../../api/queries';
import { TrendChart } from '../../charts/trend-chart';
import { formatCount, formatUsd, formatUsdTick } from '../../format/numbers';
import { OTHER_COLOR } from '../../identity/colors';
import { Card } from '../../ui/card';
import { Segments } from '../../ui/segments';
import { Empty, Loaded } from '../../ui/states';
import { ViewLink } from '../../view/links';
import { useView } from '../../view/use-view';
import { flagBars } from './flag-bars';
import { flagColors } from './flag-colors';
import { useFlagFilters } from './use-flag-filters';

const MEASURES = {
  cost: { label: t('Cost'), format: formatUsd, formatTick: formatUsdTick },
  count: {
    label: t('Count'),
    format: formatCount,
    formatTick: (count: number) => (Number.isInteger(count) ? formatCount(count) : ''),
  },
  rate: {
    label: t('Per 100 requests'),
    format: (rate: number) => rate.toFixed(2),
    formatTick: String,
  },
};

export function FlagTrendCard(): ReactNode {
  const [{ measure }] = useView();
  const query = useQuery(queries.flagTrend(useFlagFilters()));
  const measures = (
    <Segments label={tAs('noun', 'Measure')}>
      {(['cost', 'count', 'rate'] as const).map((option) => (
        <ViewLink key={option} change={{ measure: option }} aria-current={option === measure}>
          {MEASURES[option].label}
        </ViewLink>
      ))}
    </Segments>
  );
  return (
    <Card title={t('Trend')} action={measures}>
      <Loaded query={query} height={272}>
        {(trend) => <Chart trend={trend} />}
      </Loaded>
    </Card>
  );
}

function Chart({ trend }: { trend: FlagTrend }): ReactNode {
  const [{ measure }] = useView();
  const { kinds, points } = flagBars(trend, measure);
  const colorOf = flagColors(trend.series);
  if (kinds.length === 0) {
    return (
      <Empty title={t('These flags have no known cost')}>{t('Their count shows the trend.')}</Empty>
    );
  }
  const series = kinds.map((kind) =>
    kind === null
      ? { label: t('Other'), color: OTHER_COLOR }
      : { label: FLAG_KINDS[kind].title, color: colorOf(kind) },
  );
  return (
    <TrendChart
      {...MEASURES[measure]}
      label={t('Red flags over time')}
      shape="bars"
      points={points}
      series={series}
      minHeight={240}
    />
  );
}
