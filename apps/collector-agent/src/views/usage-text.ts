import {
  addDays,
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
import { t } from '@burnwhy/messages';
import { agentName } from '@burnwhy/normalize';
import { clockOf, formatCount, formatShare, formatTokens, formatUsd } from '../terminal/format';
import { pageWidth } from '../terminal/layout';
import { colors, printable } from '../terminal/output';
import { renderTable } from '../terminal/table';
import { padded } from '../terminal/width';
import { heatmapText } from './heatmap-text';
import { ESTIMATE_NOTE } from './wording';

const DAYS_LISTED = 14;
const BAR_WIDTH = 16;
const LABEL_WIDTH = 19;

type Clock = (instant: string) => string;

export function formatBudget({ unit, amount }: Pick<OwnBudget, 'unit' | 'amount'>): string {
  return unit === 'usd'
    ? formatUsd(amount)
    : t('{amount} tokens', { amount: formatTokens(amount) });
}

function labelled(label: string, text: string): string {
  return `  ${padded(label, LABEL_WIDTH - 1)} ${text}`;
}

function gauge(share: number, caption: (used: string) => string): string {
  const filled = Math.round(Math.min(Math.max(share, 0), 1) * BAR_WIDTH);
  const bar = '█'.repeat(filled) + '░'.repeat(BAR_WIDTH - filled);
  const line = `${bar} ${caption(formatShare(share, 1))}`;
  const standing = standingOf(share);
  if (standing === 'over') return colors.red(t('{line}: used up', { line }));
  return standing === 'near' ? colors.yellow(t('{line}: close', { line })) : line;
}

function accountLines({ name, tier, readAt, limits }: PlanAccount, clock: Clock): string[] {
  const who = [name ?? [], tier ?? []].flat().join(', ') || t('Not named');
  const asOf =
    readAt !== null && limits.length > 0
      ? colors.dim(` ${t('as of {time}', { time: clock(readAt) })}`)
      : '';
  return [
    labelled(t('Plan'), printable(who) + asOf),
    ...limits.map(({ minutes, usedShare, resetsAt }) =>
      labelled(
        limitTitle(minutes),
        gauge(usedShare, (used) => t('{used} until {time}', { used, time: clock(resetsAt) })),
      ),
    ),
  ];
}

function budgetLine(budget: NonNullable<Meter['budget']>): string {
  const amount = formatBudget(budget);
  return budget.usedShare === null
    ? t('Your budget of {amount} counts what was not recorded.', { amount })
    : gauge(budget.usedShare, (used) => t('{used} of your {amount}', { used, amount }));
}

function unpricedLines({ usd, unpricedRequests: count }: Totals): string[] {
  if (usd === null || count === 0) return [];
  const text = t(
    '{count, plural, one {# of them has} other {# of them have}} no price, and the cost leaves that out.',
    { count },
  );
  return [labelled('', text)];
}

function meterLines(period: PlanPeriod, { to, total, budget }: Meter, clock: Clock): string[] {
  const used = t('{cost} in {requests, plural, one {# request} other {# requests}}', {
    cost: formatUsd(total.usd),
    requests: total.requests,
  });
  const text =
    period === '5h' && to !== null ? t('{used}, until {time}', { used, time: clock(to) }) : used;
  return [
    labelled(PLAN_PERIOD_TITLES[period], to === null ? t('None is open.') : text),
    ...unpricedLines(total),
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
  const header = [
    heading,
    t('Requests'),
    t('Input'),
    t('Output'),
    t('Cached'),
    t('Written'),
    t('Cost'),
  ];
  return [...renderTable({ header, rows: rows.map(cellsOf) }, pageWidth()), ''];
}

export function usageText(usage: OwnUsage): string[] {
  const { plans, days, today, timeZone } = usage;
  const clock = clockOf(timeZone);
  const models = plans.flatMap((plan) => plan.models);
  const recent = days.filter(({ day }) => day > addDays(today, -DAYS_LISTED)).reverse();
  return [
    ...(plans.length === 0 ? [t('No requests in the last 7 days.'), ''] : []),
    ...plans.flatMap((plan) => planLines(plan, clock)),
    ...table(
      t('Model, last 7 days'),
      models.map(({ model, total }) => [model, total]),
    ),
    ...table(
      t('Day'),
      recent.map(({ day, total }) => [day, total]),
    ),
    ...heatmapText(usage),
    '',
    colors.dim(
      t(
        '{count, plural, one {# active day} other {# active days}} in twelve months. Times are in {timeZone}.',
        { count: days.length, timeZone },
      ),
    ),
    colors.dim(ESTIMATE_NOTE),
  ];
}
