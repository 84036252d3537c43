import {
  addDays,
  type Day,
  daysOf,
  lengthOf,
  type Period,
  type Projection,
} from '@burnwhy/contract';
import { t } from '@burnwhy/messages';

const WEEK = 7;
const MAX_WEEKS = 4;

export function monthOf(day: Day): Period {
  const from = `${day.slice(0, 7)}-01`;
  const nextMonth = addDays(from, 31).slice(0, 7);
  return { from, to: addDays(`${nextMonth}-01`, -1) };
}

export const monthBefore = ({ from }: Period): Period => monthOf(addDays(from, -1));
const weekdayOf = (day: Day): number => new Date(day).getUTCDay();
const sum = (amounts: number[]): number => amounts.reduce((total, usd) => total + usd, 0);

/** Whole weeks that end yesterday. Days before history began are not days without spend. */
function basisOf(today: Day, historyFrom: Day | null): Period | null {
  const to = addDays(today, -1);
  const weeks = Math.min(
    Math.floor(lengthOf({ from: historyFrom ?? today, to }) / WEEK),
    MAX_WEEKS,
  );
  return weeks > 0 ? { from: addDays(today, -weeks * WEEK), to } : null;
}

function summaryOf(basis: Period | null): string {
  if (!basis) return t('A projection needs a full week of history.');
  const weeks = lengthOf(basis) / WEEK;
  return t(
    'Each remaining day is taken to cost what its weekday {weeks, plural, one {did in the last week} other {averaged over the last # weeks}}.',
    { weeks },
  );
}

/** The days that `projectMonth` looks at. */
export function projectionPeriod(today: Day): Period {
  const month = monthOf(today);
  return { from: monthBefore(month).from, to: month.to };
}

export function projectMonth(
  usdOn: (day: Day) => number,
  today: Day,
  historyFrom: Day | null,
): Projection {
  const month = monthOf(today);
  const previous = monthBefore(month);
  const basis = basisOf(today, historyFrom);

  function expectedOn(day: Day): number {
    if (!basis || day < today) return 0;
    const alike = daysOf(basis).filter((past) => weekdayOf(past) === weekdayOf(day));
    // Today is part spent, and only the rest of a usual day is still to come.
    return Math.max(0, sum(alike.map(usdOn)) / alike.length - usdOn(day));
  }

  const days = daysOf(month).map((day) => ({ day, usd: usdOn(day), expectedUsd: expectedOn(day) }));
  const spentUsd = sum(days.map(({ usd }) => usd));
  const coversPrevious = historyFrom !== null && historyFrom <= previous.from;
  return {
    month,
    spentUsd,
    projectedUsd: basis && spentUsd + sum(days.map(({ expectedUsd }) => expectedUsd)),
    previousMonthUsd: coversPrevious ? sum(daysOf(previous).map(usdOn)) : null,
    basis,
    summary: summaryOf(basis),
    days,
  };
}
