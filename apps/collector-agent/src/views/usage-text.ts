import {
  addDays,
  counted,
  limitTitle,
  PLAN_PERIOD_TITLES,
  planPeriodSchema,
  standingOf,
  type Meter,
  type OwnBudget,
  type OwnUsage,
  type Plan,
  type PlanAccount,
  type PlanPeriod,
  type Totals,
} from '@burnwhy/contract';
import { agentName } from '@burnwhy/normalize';
import { clockOf, formatCount, formatShare, formatTokens, formatUsd } from '../terminal/format';
import { pageWidth } from '../terminal/layout';
import { colors, printable } from '../terminal/output';
import { renderTable } from '../terminal/table';
import { heatmapText } from './heatmap-text';
import { ESTIMATE_NOTE } from './wording';

const DAYS_LISTED = 14;
const BAR_WIDTH = 16;
const LABEL_WIDTH = 19;

type Clock = (instant: string) => string;

export function formatBudget({ unit, amount }: Pick<OwnBudget, 'unit' | 'amount'>): string {
  return unit === 'usd' ? formatUsd(amount) : `${formatTokens(amount)} tokens`;
}

function labelled(label: string, text: string): string {
  return `  ${label.padEnd(LABEL_WIDTH - 1)} ${text}`;
}

function gauge(share: number, rest: string): string {
  const filled = Math.round(Math.min(Math.max(share, 0), 1) * BAR_WIDTH);
  const bar = '█'.repeat(filled) + '░'.repeat(BAR_WIDTH - filled);
  const line = `${bar} ${formatShare(share, 1)}${rest}`;
  const standing = standingOf(share);
  if (standing === 'over') return colors.red(`${line}: used up`);
  return standing === 'near' ? colors.yellow(`${line}: close`) : line;
}

function accountLines({ name, tier, readAt, limits }: PlanAccount, clock: Clock): string[] {
  const who = [name ?? [], tier ?? []].flat().join(', ') || 'Not named';
  const asOf = readAt !== null && limits.length > 0 ? colors.dim(` as of ${clock(readAt)}`) : '';
  return [
    labelled('Plan', printable(who) + asOf),
    ...limits.map(({ minutes, usedShare, resetsAt }) =>
      labelled(limitTitle(minutes), gauge(usedShare, ` until ${clock(resetsAt)}`)),
    ),
  ];
}

function budgetLine(budget: NonNullable<Meter['budget']>): string {
  const amount = formatBudget(budget);
  return budget.usedShare === null
    ? `Your budget of ${amount} counts what was not recorded.`
    : gauge(budget.usedShare, ` of your ${amount}`);
}

function meterLines(period: PlanPeriod, { to, total, budget }: Meter, clock: Clock): string[] {
  const used = `${formatUsd(total.usd)} in ${counted(total.requests, 'request')}`;
  const ending = period === '5h' && to !== null ? `, until ${clock(to)}` : '';
  return [
    labelled(PLAN_PERIOD_TITLES[period], to === null ? 'None is open.' : used + ending),
    ...(budget ? [labelled('', budgetLine(budget))] : []),
  ];
}

function planLines({ agent, accounts, meters }: Plan, clock: Clock): string[] {
  return [
    colors.bold(agentName(agent)),
    ...accounts.flatMap((account) => accountLines(account, clock)),
    ...planPeriodSchema.options.flatMap((period) => meterLines(period, meters[period], clock)),
    '',
  ];
}

function table(heading: string, rows: [name: string, total: Totals][]): string[] {
  if (rows.length === 0) return [];
  const cellsOf = ([name, total]: [string, Totals]): string[] => [
    name,
    formatCount(total.requests),
    ...[total.input, total.output, total.cacheRead, total.cacheWrite].map(formatTokens),
    formatUsd(total.usd),
  ];
  const header = [heading, 'Requests', 'Input', 'Output', 'Cached', 'Written', 'Cost'];
  return [...renderTable({ header, rows: rows.map(cellsOf) }, pageWidth()), ''];
}

export function usageText(usage: OwnUsage): string[] {
  const { plans, days, today, timeZone } = usage;
  const clock = clockOf(timeZone);
  const models = plans.flatMap((plan) => plan.models);
  const recent = days.filter(({ day }) => day > addDays(today, -DAYS_LISTED)).reverse();
  return [
    ...(plans.length === 0 ? ['No requests in the last 7 days.', ''] : []),
    ...plans.flatMap((plan) => planLines(plan, clock)),
    ...table(
      'Model, last 7 days',
      models.map(({ model, total }) => [model, total]),
    ),
    ...table(
      'Day',
      recent.map(({ day, total }) => [day, total]),
    ),
    ...heatmapText(usage),
    '',
    colors.dim(`${counted(days.length, 'active day')} in twelve months. Times are in ${timeZone}.`),
    colors.dim(ESTIMATE_NOTE),
  ];
}
