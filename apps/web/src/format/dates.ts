import { addDays, calendarOf, type Day, type Period, type ServerStatus } from '@burnwhy/contract';

// A day is already in the team's time zone. Read and written as UTC, it stays the same day.
const DAY = { timeZone: 'UTC', month: 'short', day: 'numeric' } as const;
const short = new Intl.DateTimeFormat('en-US', DAY);
const withYear = new Intl.DateTimeFormat('en-US', { ...DAY, year: 'numeric' });
const withWeekday = new Intl.DateTimeFormat('en-US', { ...DAY, weekday: 'short' });

function inSameYear(one: Day, other: Day): boolean {
  return one.slice(0, 4) === other.slice(0, 4);
}

/** Names the year only when it is not that of `today`. */
export function formatDay(day: Day, today: Day): string {
  return (inSameYear(day, today) ? short : withYear).format(Date.parse(day));
}

export function formatPeriod({ from, to }: Period, today: Day): string {
  const thisYear = inSameYear(from, today) && inSameYear(to, today);
  if (from === to) return (thisYear ? withWeekday : withYear).format(Date.parse(from));
  return (thisYear ? short : withYear).formatRange(Date.parse(from), Date.parse(to));
}

/** An instant in the team's time zone, so that it falls on the day that the charts give it. */
export function formatMoment(
  instant: string,
  { today, timeZone }: Pick<ServerStatus, 'today' | 'timeZone'>,
): string {
  const date = new Date(instant);
  const day = calendarOf(timeZone)(date.getTime());
  const time = date.toLocaleTimeString('en-GB', { timeZone, timeStyle: 'short' });
  if (day === today) return `Today, ${time}`;
  if (day === addDays(today, -1)) return `Yesterday, ${time}`;
  return inSameYear(day, today) ? `${formatDay(day, today)}, ${time}` : formatDay(day, today);
}

export function formatDuration(from: string, to: string): string {
  const minutes = Math.floor((Date.parse(to) - Date.parse(from)) / 60_000);
  const hours = Math.floor(minutes / 60);
  if (minutes < 1) return 'Under a minute';
  if (hours < 1) return `${minutes} min`;
  return hours < 24
    ? `${hours} h ${minutes % 60} min`
    : `${Math.floor(hours / 24)} d ${hours % 24} h`;
}
