import { type DailySpend, type Dimension, dimensionSchema, lengthOf } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '../../api/queries';
import { useTeam } from '../../api/team';
import { daysPerBar, spendBars } from '../../charts/spend-bars';
import { SpendChart } from '../../charts/spend-chart';
import { OTHER_COLOR } from '../../identity/colors';
import { DIMENSION_LABELS, labelOf } from '../../identity/names';
import { useColors } from '../../identity/use-colors';
import { Card } from '../../ui/card';
import { Segments } from '../../ui/segments';
import { Empty, Loaded } from '../../ui/states';
import { ViewLink } from '../../view/links';
import { useScope, useView } from '../../view/use-view';

/** `only` fixes the grouping, which the reader otherwise chooses. */
export function SpendCard({ only }: { only?: Dimension }): ReactNode {
  const [view] = useView();
  const by = only ?? view.by;
  const { filters, period } = useScope();
  const daily = queries.dailySpend({ ...filters, by });
  // The last reply stays on screen while the next loads, so each must know its own grouping.
  const query = useQuery({
    ...daily,
    queryFn: async (context) => ({ spend: await daily.queryFn(context), by }),
  });
  const days = daysPerBar(lengthOf(period));
  const grouping = !only && (
    <Segments label={t('Group by')}>
      {dimensionSchema.options.map((option) => (
        <ViewLink key={option} change={{ by: option }} aria-current={option === by}>
          {DIMENSION_LABELS[option]}
        </ViewLink>
      ))}
    </Segments>
  );
  return (
    <Card
      title={days === 1 ? t('Daily spend') : t('Spend per {days} days', { days })}
      action={grouping}
    >
      <Loaded query={query} height={272}>
        {(data) => <Chart {...data} />}
      </Loaded>
    </Card>
  );
}

function Chart({ spend, by }: { spend: DailySpend; by: Dimension }): ReactNode {
  const { today } = useTeam().status;
  const { comparable } = useScope();
  const { series, bars } = spendBars(spend, today);
  const colorOf = useColors(
    by,
    spend.series.map(({ name }) => name),
  );
  if (series.length === 0) return <Empty title={t('No priced usage in this period')} />;
  const compared = comparable && spend.previous.some((usd) => usd > 0);
  const keys = series.map((name) =>
    name === null
      ? { label: t('Other'), color: OTHER_COLOR }
      : { label: labelOf(by, name), color: colorOf(name) },
  );
  return <SpendChart bars={bars} series={keys} compared={compared} today={today} />;
}
