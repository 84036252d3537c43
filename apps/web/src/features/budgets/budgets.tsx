'use client';

import { t } from '@burnwhy/messages';
import { Gauge } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTeam } from '../../api/team';
import { formatPeriod } from '../../format/dates';
import { Page } from '../../frame/page';
import { PAGES } from '../../frame/pages';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Empty, Loaded } from '../../ui/states';
import { Alerts } from './alerts';
import { useBudgets } from './api';
import { BudgetDialog } from './budget-dialog';
import { BudgetRow } from './budget-row';

export function Budgets(): ReactNode {
  const { viewer, status } = useTeam();
  const query = useBudgets();
  const isAdmin = viewer.role === 'admin';
  const caveat = t('Money is an estimate at list or configured prices, never the invoice.');
  return (
    <Page page={PAGES.budgets}>
      <Card
        title={t('This month')}
        hint={
          query.data
            ? t('{month}. {caveat}', {
                month: formatPeriod(query.data.month, status.today),
                caveat,
              })
            : caveat
        }
        action={isAdmin && <BudgetDialog trigger={<Button>{t('Add budget')}</Button>} />}
        flush
      >
        <Loaded query={query} height={160}>
          {({ budgets }) =>
            budgets.length === 0 ? (
              <Empty icon={Gauge} title={t('No budgets yet')}>
                {isAdmin
                  ? t('Add one for the team, a squad or a repository.')
                  : t('An admin can add one for the team, a squad or a repository.')}
              </Empty>
            ) : (
              <ul>
                {budgets.map((budget) => (
                  <BudgetRow key={budget.id} budget={budget} />
                ))}
              </ul>
            )
          }
        </Loaded>
      </Card>
      <Alerts />
    </Page>
  );
}
