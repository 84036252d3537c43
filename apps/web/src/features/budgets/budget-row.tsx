import { type Budget, budgetLabel, dollars } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { useTeam } from '../../api/team';
import { PAGES } from '../../frame/pages';
import { Button } from '../../ui/button';
import { Confirm } from '../../ui/confirm';
import { PageLink } from '../../view/links';
import { useDeleteBudget } from './api';
import { BudgetDialog } from './budget-dialog';
import styles from './budgets.module.css';

type Measured = Budget & { spentUsd: number };

function standingOf({ usd, spentUsd, projectedUsd }: Measured): { tone: string; words: string } {
  if (spentUsd > usd) return { tone: 'bad', words: `${dollars(spentUsd - usd)} over` };
  if (projectedUsd === null) return { tone: 'plain', words: `${dollars(usd - spentUsd)} left` };
  return projectedUsd > usd
    ? { tone: 'caution', words: 'Heading over' }
    : { tone: 'good', words: 'On track' };
}

export function BudgetRow({ budget }: { budget: Budget }): ReactNode {
  const { viewer } = useTeam();
  const { squad, repo, usd, counts, spentUsd, withheld } = budget;
  return (
    <li className={styles.budget}>
      <div className={styles.name}>
        <h3>
          <PageLink
            path={PAGES.spend.path}
            change={{ period: 'month', squad, repo, agent: null, model: null }}
          >
            {budgetLabel(budget)}
          </PageLink>
        </h3>
        <small>
          {dollars(usd)} a month {counts === 'cash' ? 'in cash' : 'at list price'}
        </small>
      </div>
      {spentUsd === null ? (
        <p className={styles.withheld}>{withheld}</p>
      ) : (
        <Gauge {...budget} spentUsd={spentUsd} />
      )}
      {viewer.role === 'admin' && <Actions budget={budget} />}
    </li>
  );
}

function Gauge(budget: Measured): ReactNode {
  const { usd, spentUsd, projectedUsd } = budget;
  const { tone, words } = standingOf(budget);
  const scale = Math.max(usd, spentUsd, projectedUsd ?? 0);
  const along = (amount: number): string => `${(amount / scale) * 100}%`;
  return (
    <div className={styles.gauge} data-tone={tone}>
      <p>
        <strong>{dollars(spentUsd)}</strong> spent
        {projectedUsd !== null && `, ${dollars(projectedUsd)} projected`}
        <span className={styles.standing}>{words}</span>
      </p>
      <div className={styles.track} aria-hidden>
        <span className={styles.projected} style={{ width: along(projectedUsd ?? 0) }} />
        <span className={styles.spent} style={{ width: along(spentUsd) }} />
        <span className={styles.limit} style={{ left: along(usd) }} />
      </div>
    </div>
  );
}

function Actions({ budget }: { budget: Budget }): ReactNode {
  const remove = useDeleteBudget();
  const name = budgetLabel(budget);
  const edit = (
    <Button variant="quiet" aria-label={t('Edit the budget of {name}', { name })}>
      Edit
    </Button>
  );
  return (
    <div className={styles.actions}>
      <BudgetDialog trigger={edit} budget={budget} />
      <Confirm
        verb={t('Delete')}
        label={t('Delete the budget of {name}', { name })}
        question={t('Delete the budget of {name}?', { name })}
        consequence="It raises no more alerts. Those it has raised stay."
        busy={remove.isPending}
        onConfirm={() => remove.mutateAsync(budget.id)}
      />
    </div>
  );
}
