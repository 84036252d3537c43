export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Days are whole UTC days since 1970. */
export function dayOf(time: number): number {
  return Math.floor(time / DAY);
}

/** Monday is 0 and Sunday is 6. */
export function weekdayOf(day: number): number {
  return (new Date(day * DAY).getUTCDay() + 6) % 7;
}

export function isoTime(time: number): string {
  return new Date(time).toISOString();
}
