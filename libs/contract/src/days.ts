import type { Day } from './primitives';

const DAY_MS = 86_400_000;

/** Inclusive days. */
export interface Period {
  from: Day;
  to: Day;
}

export function addDays(day: Day, days: number): Day {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

export function lengthOf({ from, to }: Period): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS + 1;
}

export function daysOf(period: Period): Day[] {
  return Array.from({ length: lengthOf(period) }, (_, index) => addDays(period.from, index));
}

/** The period of the same length that ends the day before this one starts. */
export function periodBefore(period: Period): Period {
  return { from: addDays(period.from, -lengthOf(period)), to: addDays(period.from, -1) };
}

/** Gives the calendar day of an instant in one time zone. */
export type Calendar = (instant: number) => Day;

// Every zone's offset is a whole number of quarter hours, so a quarter never spans two days.
const QUARTER_HOUR_MS = 900_000;

export function calendarOf(timeZone: string): Calendar {
  // Swedish writes dates as ISO 8601 does.
  const format = new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short' });
  let last = { quarter: Number.NaN, day: '' };
  return (instant) => {
    const quarter = Math.floor(instant / QUARTER_HOUR_MS);
    if (quarter !== last.quarter) last = { quarter, day: format.format(instant) };
    return last.day;
  };
}
