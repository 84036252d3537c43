import { addDays, calendarOf, type Day, type Period, type ServerStatus } from '@burnwhy/contract';
import { locale, perLocale, t } from '@burnwhy/messages';

// A day is already in the team's time zone. Read and written as UTC, it stays the same day.
const DAY = { timeZone: 'UTC', month: 'short', day: 'numeric' } as const;
const short = perLocale((tag) => new Intl.DateTimeFormat(tag, DAY));
const withYear = perLocale((tag) => new Intl.DateTimeFormat(tag, { ...DAY, year: 'numeric' }));
const withWeekday = perLocale((tag) => new Intl.DateTimeFormat(tag, { ...DAY, weekday: 'short' }));

function inSameYear(one: Day, other: Day): boolean {
  return one.slice(0, 4) === other.slice(0, 4);
}

/** Names the year only when it is not that of `today`. */
export function formatDay(day: Day, today: Day): string {
  return (inSameYear(day, today) ? short : withYear)().format(Date.parse(day));
}

export function formatPeriod({ from, to }: Period, today: Day): string {
  const thisYear = inSameYear(from, today) && inSameYear(to, today);
  if (from === to) return (thisYear ? withWeekday : withYear)().format(Date.parse(from));
  return (thisYear ? short : withYear)().formatRange(Date.parse(from), Date.parse(to));
}

/** The days of one bar or point of a chart. */
export function formatBucket(bucket: Period & { unfinished: boolean }, today: Day): string {
  const period = formatPeriod(bucket, today);
  return bucket.unfinished ? t('{period}, so far', { period }) : period;
}

/** An instant in the team's time zone, so that it falls on the day that the charts give it. */
export function formatMoment(
  instant: string,
  { today, timeZone }: Pick<ServerStatus, 'today' | 'timeZone'>,
): string {
  const date = new Date(instant);
  const day = calendarOf(timeZone)(date.getTime());
  const time = date.toLocaleTimeString(locale(), {
    timeZone,
    hourCycle: 'h23',
    timeStyle: 'short',
  });
  if (day === today) return t('Today, {time}', { time });
  if (day === addDays(today, -1)) return t('Yesterday, {time}', { time });
  const named = formatDay(day, today);
  return inSameYear(day, today) ? t('{day}, {time}', { day: named, time }) : named;
}

export function formatDuration(from: string, to: string): string {
  const minutes = Math.floor((Date.parse(to) - Date.parse(from)) / 60_000);
  const hours = Math.floor(minutes / 60);
  if (minutes < 1) return t('Under a minute');
  if (hours < 1) return t('{minutes} min', { minutes });
  return hours < 24
    ? t('{hours} h {minutes} min', { hours, minutes: minutes % 60 })
    : t('{days} d {hours} h', { days: Math.floor(hours / 24), hours: hours % 24 });
}
