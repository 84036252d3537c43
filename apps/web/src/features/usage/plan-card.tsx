import {
  type Meter,
  type Plan,
  PLAN_PERIOD_TITLES,
  type PlanPeriod,
  planPeriodSchema,
} from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { agentName } from '@burnwhy/normalize/dialects';
import type { ReactNode } from 'react';
import { tokenCount } from '../../format/counts';
import { formatDuration } from '../../format/dates';
import { formatCompact, formatCount, formatUsd } from '../../format/numbers';
import { modelLabel } from '../../identity/names';
import { Card } from '../../ui/card';
import { type Column, DataTable } from '../../ui/data-table';
import { Clipped, Cost } from '../../ui/figures';
import { AccountLimits } from './account-limits';
import { Gauge } from './gauge';
import { OwnBudgetDialog } from './own-budget-dialog';
import styles from './usage.module.css';

type ModelRow = Plan['models'][number];

function tokenColumn(
  header: string,
  field: 'input' | 'output' | 'cacheRead' | 'cacheWrite',
): Column<ModelRow> {
  return {
    header,
    meta: { kind: 'number', needs: 'medium' },
    cell: ({ row }) => formatCompact(row.original.total[field]),
  };
}

const COLUMNS: Column<ModelRow>[] = [
  {
    header: t('Model, last 7 days'),
    meta: { kind: 'main' },
    cell: ({ row }) => <Clipped>{modelLabel(row.original.model)}</Clipped>,
  },
  {
    header: t('Requests'),
    meta: { kind: 'number' },
    cell: ({ row }) => formatCount(row.original.total.requests),
  },
  tokenColumn(t('Input'), 'input'),
  tokenColumn(t('Output'), 'output'),
  tokenColumn(t('Cache reads'), 'cacheRead'),
  tokenColumn(t('Cache writes'), 'cacheWrite'),
  {
    header: t('Cost'),
    meta: { kind: 'total' },
    cell: ({ row }) => <Cost {...row.original.total} />,
  },
];

export function PlanCard({ plan, at }: { plan: Plan; at: string }): ReactNode {
  const { agent, accounts, meters, models } = plan;
  return (
    <Card title={agentName(agent)} flush>
      <div className={styles.plan}>
        <div className={styles.pair}>
          {planPeriodSchema.options.map((period) => (
            <PeriodMeter
              key={period}
              agent={agent}
              period={period}
              meter={meters[period]}
              at={at}
            />
          ))}
        </div>
        {accounts.map((account, place) => (
          <AccountLimits key={place} account={account} at={at} />
        ))}
      </div>
      {models.length > 0 && (
        <DataTable
          label={t('Models of {agent}', { agent: agentName(agent) })}
          columns={COLUMNS}
          rows={models}
          idOf={({ model }) => model}
        />
      )}
    </Card>
  );
}

interface PeriodMeterProps {
  agent: string;
  period: PlanPeriod;
  meter: Meter;
  at: string;
}

function noteOf({ period, meter: { to, total }, at }: PeriodMeterProps): string {
  if (to === null) return t('None is open. Your next request opens one.');
  const count = total.requests;
  if (period === 'week')
    return t('{count, plural, one {# request} other {# requests}}.', { count });
  return t('{count, plural, one {# request} other {# requests}}. It closes in {duration}.', {
    count,
    duration: formatDuration(at, to).toLowerCase(),
  });
}

function PeriodMeter(props: PeriodMeterProps): ReactNode {
  const { agent, period, meter } = props;
  return (
    <div className={styles.meter}>
      <header>
        <h3>{PLAN_PERIOD_TITLES[period]}</h3>
        <OwnBudgetDialog agent={agent} period={period} budget={meter.budget} />
      </header>
      <p className={styles.amount}>
        <Cost {...meter.total} />
      </p>
      <p className={styles.note}>{noteOf(props)}</p>
      {meter.budget && <BudgetGauge {...meter.budget} />}
    </div>
  );
}

function BudgetGauge({ unit, amount, usedShare }: NonNullable<Meter['budget']>): ReactNode {
  const size = unit === 'usd' ? formatUsd(amount) : tokenCount(amount);
  if (usedShare !== null) {
    return <Gauge label={t('Your budget of {size}', { size })} usedShare={usedShare} />;
  }
  return (
    <p className={styles.note}>
      {t('Your budget of {size} counts what was not recorded.', { size })}
    </p>
  );
}
