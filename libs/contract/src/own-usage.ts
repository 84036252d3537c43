import { t, wordedOnUse } from '@burnwhy/messages';
import type { OwnUsage, PlanPeriod } from './api/own-usage';
import type { Totals } from './api/usage';
import { addDays, daysOf, type Period } from './days';
import type { Day } from './primitives';

// What the command and the page both say of a person's own usage.

export const PLAN_PERIOD_TITLES = /* @__PURE__ */ wordedOnUse<PlanPeriod, string>({
  '5h': () => t('Five-hour window'),
  week: () => t('Last 7 days'),
});

const NEAR_SHARE = 0.8;
const WEEKS_SHOWN = 53;
export const HEAT_LEVELS = 4;

export type Standing = 'within' | 'near' | 'over';

export function standingOf(usedShare: number): Standing {
  if (usedShare >= 1) return 'over';
  return usedShare >= NEAR_SHARE ? 'near' : 'within';
}

export function limitTitle(minutes: number): string {
  const [days, hours] = [minutes / 1440, minutes / 60];
  if (Number.isInteger(days))
    return t('Limit for {days, plural, one {# day} other {# days}}', { days });
  if (Number.isInteger(hours))
    return t('Limit for {hours, plural, one {# hour} other {# hours}}', { hours });
  return t('Limit for {minutes, plural, one {# minute} other {# minutes}}', { minutes });
}

/** Twelve months, in whole weeks from a Monday. */
export function yearUntil(today: Day): Period {
  const sinceMonday = (new Date(today).getUTCDay() + 6) % 7;
  return { from: addDays(today, -sinceMonday - 7 * (WEEKS_SHOWN - 1)), to: today };
}

export interface HeatCell {
  day: Day;
  /** Null on a day without usage. */
  total: Totals | null;
  /** 0 without usage, else the day's quarter of all busy days, by requests. */
  level: number;
}

/** By week. Requests decide the level, since not all of them have a price. */
export function heatmapOf({ today, days }: Pick<OwnUsage, 'today' | 'days'>): HeatCell[][] {
  const totals = new Map(days.map(({ day, total }) => [day, total]));
  const ranking = days.map(({ total }) => total.requests).sort((left, right) => left - right);
  const cells = daysOf(yearUntil(today)).map((day) => {
    const total = totals.get(day) ?? null;
    const rank = total ? ranking.lastIndexOf(total.requests) + 1 : 0;
    return { day, total, level: rank && Math.ceil((HEAT_LEVELS * rank) / ranking.length) };
  });
  return Array.from({ length: WEEKS_SHOWN }, (_, week) => cells.slice(7 * week, 7 * week + 7));
}
