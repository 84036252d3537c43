'use client';

import type { SeatPlan } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { formatCount, formatUsd } from '../../format/numbers';
import { AgentMark } from '../../identity/agent-mark';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Confirm } from '../../ui/confirm';
import { type Column, DataTable } from '../../ui/data-table';
import { RowTitle } from '../../ui/row-title';
import { Loaded } from '../../ui/states';
import { actionsColumn } from '../settings/row-actions';
import { SECTIONS } from '../settings/sections';
import { SettingsPage } from '../settings/settings-page';
import styles from '../settings/settings.module.css';
import { useDeleteSeatPlan, useSeatPlans } from './api';
import { SeatPlanDialog } from './seat-plan-dialog';

const COLUMNS: Column<SeatPlan>[] = [
  {
    header: t('Plan'),
    meta: { kind: 'main' },
    cell: ({ row: { original } }) => (
      <RowTitle
        mark={<AgentMark id={original.agent} />}
        title={original.name}
        detail={original.holders.map(({ name }) => name).join(', ') || t('Nobody at present')}
      />
    ),
  },
  {
    header: t('Seats'),
    meta: { kind: 'number', needs: 'medium' },
    cell: ({ row }) => formatCount(row.original.holders.length),
  },
  {
    header: t('A month'),
    meta: { kind: 'number', needs: 'medium' },
    cell: ({ row: { original } }) => formatUsd(original.monthlyUsd * original.holders.length),
  },
  actionsColumn((plan) => <Actions plan={plan} />),
];

export function SeatSettings(): ReactNode {
  return (
    <SettingsPage section={SECTIONS.seats}>
      <SeatPlans />
    </SettingsPage>
  );
}

function SeatPlans(): ReactNode {
  return (
    <Card
      title={t('Seat plans')}
      hint={t(
        'Subscriptions and their fees. A holder’s work with that agent counts as covered, unless a transcript says that it was billed another way.',
      )}
      action={<SeatPlanDialog trigger={<Button>{t('Add plan')}</Button>} />}
      flush
    >
      <Loaded query={useSeatPlans()} height={84}>
        {({ plans }) =>
          plans.length === 0 ? (
            <p className={styles.none}>{t('There are no plans.')}</p>
          ) : (
            <DataTable
              label={t('Seat plans')}
              columns={COLUMNS}
              rows={plans}
              idOf={({ id }) => id}
            />
          )
        }
      </Loaded>
    </Card>
  );
}

function Actions({ plan }: { plan: SeatPlan }): ReactNode {
  const remove = useDeleteSeatPlan();
  const edit = (
    <Button variant="quiet" aria-label={t('Edit {name}', { name: plan.name })}>
      {t('Edit')}
    </Button>
  );
  return (
    <>
      <SeatPlanDialog trigger={edit} plan={plan} />
      <Confirm
        verb={t('Delete')}
        label={t('Delete {name}', { name: plan.name })}
        question={t('Delete {name}?', { name: plan.name })}
        consequence={t(
          'Its fees and its cover go from all history. To end a plan and keep its past, remove its holders instead.',
        )}
        busy={remove.isPending}
        onConfirm={() => remove.mutateAsync(plan.id)}
      />
    </>
  );
}
