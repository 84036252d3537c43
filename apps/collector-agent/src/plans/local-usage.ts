import type { OwnUsage } from '@burnwhy/contract';
import { ownUsage, weekUntil } from '@burnwhy/costs';
import type { History } from '../history/history';
import { ownFolders } from '../machine/folders';
import { subscriptionsIn } from './accounts';
import { readBudgets } from './own-budgets';

export function localUsage(history: History): OwnUsage {
  const now = Date.now();
  const { sessions, timeZone, prices, stores } = history;
  return ownUsage({
    now,
    timeZone,
    prices,
    requests: sessions
      .filter(({ lastRequestAt }) => lastRequestAt >= weekUntil(now).from)
      .flatMap(({ session: { agent }, billed }) => billed.map((request) => ({ agent, request }))),
    facts: sessions.flatMap((local) => history.usageOf(local)),
    budgets: readBudgets(ownFolders()),
    subscriptions: subscriptionsIn(stores, now),
  });
}
