import { type Budget, budgetLabel, dollars } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { useTeam } from '../../api/team';
import { PAGES } from '../../frame/pages';
import { rich } from '../../language/rich';
import { Button } from '../../ui/button';
import { Confirm } from '../../ui/confirm';
import { PageLink } from '../../view/links';
import { useDeleteBudget } from './api';
import { BudgetDialog } from './budget-dialog';
import styles from './budgets.module.css';

type Measured = Budget & { spentUsd: number };

function standingOf({ usd, spentUsd, projectedUsd }: Measured): { tone: string; words: string } {
  if (spentUsd > usd)
    return { tone: 'bad', words: t('{amount} over', { amount: dollars(spentUsd - usd) }) };
  if (projectedUsd === null)
    return { tone: 'plain', words: t('{amount} left', { amount: dollars(usd - spentUsd) }) };
  return projectedUsd > usd
    ? { tone: 'caution', words: t('Heading over') }
    : { tone: 'good', words: t('On track') };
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
          {counts === 'cash'
            ? t('{amount} a month in cash', { amount: dollars(usd) })
            : t('{amount} a month at list price', { amount: dollars(usd) })}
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
        {projectedUsd === null
          ? rich('<strong>{spent}</strong> spent', { spent: dollars(spentUsd) })
          : rich('<strong>{spent}</strong> spent, {projected} projected', {
              spent: dollars(spentUsd),
              projected: dollars(projectedUsd),
            })}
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
      {t('Edit')}
    </Button>
  );
  return (
    <div className={styles.actions}>
      <BudgetDialog trigger={edit} budget={budget} />
      <Confirm
        verb={t('Delete')}
        label={t('Delete the budget of {name}', { name })}
        question={t('Delete the budget of {name}?', { name })}
        consequence={t('It raises no more alerts. Those it has raised stay.')}
        busy={remove.isPending}
        onConfirm={() => remove.mutateAsync(budget.id)}
      />
    </div>
  );
}
