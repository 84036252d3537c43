'use client';

import { addDays, daysOf, type OwnUsage } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { CalendarOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { isLocalViewer } from '../../api/local-viewer';
import type { SpendBar } from '../../charts/spend-bars';
import { SpendChart } from '../../charts/spend-chart';
import { Page } from '../../frame/page';
import { PAGES } from '../../frame/pages';
import { rich } from '../../language/rich';
import { Card, Panel } from '../../ui/card';
import { Notice } from '../../ui/notice';
import { Empty, Loaded } from '../../ui/states';
import { useOwnUsage } from './api';
import { Heatmap } from './heatmap';
import { PlanCard } from './plan-card';
import styles from './usage.module.css';

const DAYS_CHARTED = 30;
const SERIES = [{ label: t('Cost'), color: 'var(--series-1)' }];

function barsOf({ today, days }: OwnUsage): SpendBar[] {
  const costs = new Map(days.map(({ day, total }) => [day, total.usd]));
  return daysOf({ from: addDays(today, 1 - DAYS_CHARTED), to: today }).map((day) => {
    const [period, usd] = [{ from: day, to: day }, costs.get(day) ?? 0];
    const earlier = { ...period, usd: 0 };
    return { ...period, usd: [usd], total: usd, earlier, unfinished: day === today };
  });
}

function LimitsHint({ plans }: OwnUsage): ReactNode {
  const hasLimits = plans.some(({ accounts }) => accounts.some(({ limits }) => limits.length > 0));
  if (plans.length === 0 || hasLimits) return null;
  return isLocalViewer() ? (
    <Notice tone="info">
      {rich(
        'No agent has reported a subscription’s limits. <code>burnwhy statusline-tap --help</code> says how to record those that only a status line is told.',
      )}
    </Notice>
  ) : (
    <Notice tone="info">
      {rich(
        'Your plan’s tier and limits stay on your machine, where <code>burnwhy usage</code> shows them.',
      )}
    </Notice>
  );
}

export function Usage(): ReactNode {
  return (
    <Page page={PAGES.usage}>
      <Loaded query={useOwnUsage()} height={480}>
        {(usage) => (
          <div className={styles.cards}>
            {usage.plans.length === 0 && (
              <Panel>
                <Empty icon={CalendarOff} title={t('No requests in the last 7 days')}>
                  {t('Each agent that you use gets its five-hour window and its week here.')}
                </Empty>
              </Panel>
            )}
            {usage.plans.map((plan) => (
              <PlanCard key={plan.agent} plan={plan} at={usage.at} />
            ))}
            <LimitsHint {...usage} />
            <Card
              title={t('Last 30 days')}
              hint={t('Money is an estimate at list or configured prices, never the invoice.')}
            >
              <SpendChart
                bars={barsOf(usage)}
                series={SERIES}
                compared={false}
                today={usage.today}
              />
            </Card>
            <Card
              title={t('Last twelve months')}
              hint={t(
                '{count, plural, one {# active day} other {# active days}}. Days are in {timeZone}.',
                { count: usage.days.length, timeZone: usage.timeZone },
              )}
            >
              <Heatmap usage={usage} />
            </Card>
          </div>
        )}
      </Loaded>
    </Page>
  );
}
