import {
  type Day,
  groupBy,
  type Meter,
  type OwnBudget,
  type OwnUsage,
  type Plan,
  type PlanAccount,
  type RequestRecord,
  type Totals,
  totalTokens,
  UNKNOWN_MODEL,
  calendarOf,
  yearUntil,
} from '@burnwhy/contract';
import { sumTotals } from '../billing/totals';
import { totalsOf } from '../billing/usage-facts';
import type { PriceBook } from '../prices/price-book';
import { openWindow, type Span } from './window';

const WEEK_MS = 7 * 86_400_000;

export interface Subscription {
  /** The one in use comes first. */
  accounts: PlanAccount[];
  /** When the last five-hour window that the agent reported ends, or ended. */
  reportedReset?: number;
}

export interface OwnUsageInput {
  now: number;
  timeZone: string;
  prices: PriceBook;
  /** All that are billed since `weekUntil(now).from`, and any earlier ones. */
  requests: readonly { agent: string; request: RequestRecord }[];
  /** Any number for each day. */
  facts: readonly (Totals & { day: Day })[];
  budgets: readonly OwnBudget[];
  /** By agent. */
  subscriptions: ReadonlyMap<string, Subscription>;
}

export function weekUntil(now: number): Span {
  return { from: now - WEEK_MS, to: now };
}

/** Null if what the budget counts was not recorded. */
function usedOf(total: Totals, unit: OwnBudget['unit']): number | null {
  if (unit === 'usd') return total.usd;
  const counts = [total.input, total.cacheWrite, total.output];
  return counts.every((count) => count === null) ? null : totalTokens({ ...total, cacheRead: 0 });
}

function meterOf(span: Span | null, total: Totals, budget?: OwnBudget): Meter {
  const used = budget ? usedOf(total, budget.unit) : null;
  return {
    from: span && new Date(span.from).toISOString(),
    to: span && new Date(span.to).toISOString(),
    total,
    budget: budget
      ? { unit: budget.unit, amount: budget.amount, usedShare: used && used / budget.amount }
      : null,
  };
}

function dearestFirst(left: Totals, right: Totals): number {
  return (right.usd ?? 0) - (left.usd ?? 0) || right.requests - left.requests;
}

function planOf(agent: string, input: OwnUsageInput): Plan {
  const { now, prices } = input;
  const week = weekUntil(now);
  // A laptop's clock can be ahead of the server's, so nothing is too late to count.
  const requests = input.requests
    .filter((one) => one.agent === agent && one.request.at >= week.from)
    .map(({ request }) => request);
  const totalOf = (some: readonly RequestRecord[]): Totals =>
    sumTotals(some.map((request) => totalsOf(request, prices)));
  const { accounts = [], reportedReset } = input.subscriptions.get(agent) ?? {};
  const window = openWindow(
    requests.map(({ at }) => at),
    now,
    reportedReset,
  );
  const inWindow = requests.filter(({ at }) => window !== null && at >= window.from);
  const budgets = input.budgets.filter((budget) => budget.agent === agent);
  const budgetFor = (period: OwnBudget['period']): OwnBudget | undefined =>
    budgets.find((budget) => budget.period === period);

  const byModel = groupBy(requests, ({ model }) => model ?? UNKNOWN_MODEL);
  return {
    agent,
    accounts,
    meters: {
      '5h': meterOf(window, totalOf(inWindow), budgetFor('5h')),
      week: meterOf(week, totalOf(requests), budgetFor('week')),
    },
    models: Array.from(byModel, ([model, some]) => ({ model, total: totalOf(some) })).sort(
      (left, right) => dearestFirst(left.total, right.total),
    ),
  };
}

function isWorthShowing({ models, meters, accounts }: Plan): boolean {
  return (
    models.length > 0 ||
    Object.values(meters).some(({ budget }) => budget !== null) ||
    accounts.some(({ limits }) => limits.length > 0)
  );
}

/** One person's usage in the shape in which subscriptions meter it. */
export function ownUsage(input: OwnUsageInput): OwnUsage {
  const { now, timeZone, requests, budgets, subscriptions, facts } = input;
  const today = calendarOf(timeZone)(now);
  const year = yearUntil(today);
  const agents = new Set(
    [...requests, ...budgets].map(({ agent }) => agent).concat(...subscriptions.keys()),
  );
  const byDay = groupBy(
    facts.filter(({ day }) => day >= year.from && day <= year.to),
    ({ day }) => day,
  );
  return {
    at: new Date(now).toISOString(),
    timeZone,
    today,
    plans: [...agents]
      .sort()
      .map((agent) => planOf(agent, input))
      .filter(isWorthShowing)
      .sort((left, right) => dearestFirst(left.meters.week.total, right.meters.week.total)),
    days: Array.from(byDay, ([day, parts]) => ({ day, total: sumTotals(parts) }))
      .filter(({ total }) => total.requests > 0 || totalTokens(total) > 0)
      .sort((left, right) => left.day.localeCompare(right.day)),
  };
}
