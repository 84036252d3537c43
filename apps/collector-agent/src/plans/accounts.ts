import { LATEST_INSTANT, type PlanAccount } from '@burnwhy/contract';
import { type Subscription, WINDOW_MINUTES } from '@burnwhy/costs';
import { subscriptionOf, type AgentStore, type UsageLimit } from '@burnwhy/normalize';
import { ownFolders } from '../machine/folders';
import { thisMachine } from '../machine/stores';
import { tappedLimits, type Tapped } from './tapped-limits';

function readingOf(
  reading: { at: number; limits: UsageLimit[] } | null | undefined,
  now: number,
): Pick<PlanAccount, 'readAt' | 'limits'> {
  const limits = (reading?.limits ?? [])
    .filter(({ resetsAt }) => resetsAt > now && resetsAt < LATEST_INSTANT)
    .map((limit) => ({ ...limit, resetsAt: new Date(limit.resetsAt).toISOString() }));
  return { readAt: reading ? new Date(reading.at).toISOString() : null, limits };
}

function subscriptionIn(store: AgentStore, tapped: readonly Tapped[], now: number): Subscription {
  const { account, reading } = subscriptionOf(store, thisMachine());
  const own = tapped.find((one) => one.account?.id === account?.id);
  const inUse = {
    name: account?.name ?? null,
    tier: account?.tier ?? reading?.tier ?? null,
    ...readingOf(own ?? reading, now),
  };
  const others = tapped
    .filter((one) => one !== own)
    .map((one) => ({
      name: one.account?.name ?? null,
      tier: one.account?.tier ?? null,
      ...readingOf(one, now),
    }));
  const isKnown = account !== null || inUse.tier !== null || inUse.limits.length > 0;
  const window = (own ?? reading)?.limits.find(
    ({ minutes, resetsAt }) => minutes === WINDOW_MINUTES && resetsAt < LATEST_INSTANT,
  );
  return {
    accounts: [...(isKnown ? [inUse] : []), ...others.filter(({ limits }) => limits.length > 0)],
    reportedReset: window?.resetsAt,
  };
}

/** By agent: the account in use, and then any other whose limits still hold. */
export function subscriptionsIn(
  stores: readonly AgentStore[],
  now: number,
): Map<string, Subscription> {
  const tapped = tappedLimits(ownFolders());
  return new Map(
    stores.map((store) => {
      const { id } = store.dialect;
      const ofAgent = tapped.filter(({ agent }) => agent === id);
      return [id, subscriptionIn(store, ofAgent, now)];
    }),
  );
}
