import type { PlanPeriod } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { agentName } from '@burnwhy/normalize';
import { CommandError, EXIT } from '../errors';
import { History } from '../history/history';
import { ownFolders } from '../machine/folders';
import { findStores } from '../machine/stores';
import { localUsage } from '../plans/local-usage';
import { changeBudget } from '../plans/own-budgets';
import { print, printJson } from '../terminal/output';
import { formatBudget, usageText } from '../views/usage-text';
import { nothingFound } from '../views/wording';

export function usage({ timezone, json }: { timezone?: string; json?: boolean }): void {
  const history = new History(ownFolders(), findStores(), { timeZone: timezone });
  const report = localUsage(history);
  const isEmpty = history.sessions.length === 0 && report.plans.length === 0;
  if (json) printJson(report);
  else print(...(isEmpty ? nothingFound(history.stores) : usageText(report)));
}

function nameOf(agent: string, period: PlanPeriod): string {
  const name = agentName(agent);
  return period === '5h'
    ? t('{name}, five-hour window', { name })
    : t('{name}, last 7 days', { name });
}

export function setBudget(
  agent: string,
  period: PlanPeriod,
  { usd, tokens }: { usd?: number; tokens?: number },
): void {
  const amount = usd ?? tokens;
  if (amount === undefined) throw new CommandError(t('Give --usd or --tokens.'), EXIT.usage);
  if (amount === 0) {
    throw new CommandError(
      t('A budget must be above zero. "budget unset" removes one.'),
      EXIT.usage,
    );
  }
  const budget = { agent, period, unit: usd === undefined ? 'tokens' : 'usd', amount } as const;
  changeBudget(ownFolders(), budget);
  print(
    t('{name}: the budget is now {budget}.', {
      name: nameOf(agent, period),
      budget: formatBudget(budget),
    }),
  );
}

export function unsetBudget(agent: string, period: PlanPeriod): void {
  changeBudget(ownFolders(), { agent, period, unit: 'usd', amount: null });
  print(t('{name}: there is no budget now.', { name: nameOf(agent, period) }));
}
