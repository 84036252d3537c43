import { type Day, dollars, percent, type Period } from '@burnwhy/contract';
import { perLocale, t } from '@burnwhy/messages';

/** Under this share of spend, a change is no news. */
export const STEADY = 0.02;

/** From this ratio up, a percentage only says that the week before was nearly nothing. */
const HUGE_RATIO = 10;

// A day is already in the team's time zone. Read and written as UTC, it stays the same day.
const DAY = { timeZone: 'UTC', month: 'short', day: 'numeric' } as const;
const short = perLocale((locale) => new Intl.DateTimeFormat(locale, DAY));
const withYear = perLocale(
  (locale) => new Intl.DateTimeFormat(locale, { ...DAY, year: 'numeric' }),
);

export function dayLabel(day: Day): string {
  return short().format(Date.parse(day));
}

export function weekLabel({ from, to }: Period): string {
  return withYear().formatRange(Date.parse(from), Date.parse(to)).replace(/\s/g, ' ');
}

export function money(usd: number | null): string {
  return usd === null ? t('unknown') : dollars(usd);
}

export function trendOf(usd: number, previousUsd: number): 'steady' | 'leap' | 'up' | 'down' {
  if (Math.abs(usd / previousUsd - 1) < STEADY) return 'steady';
  if (usd >= HUGE_RATIO * previousUsd) return 'leap';
  return usd > previousUsd ? 'up' : 'down';
}

/** Such as `up 22%`. Null when there is nothing to compare. */
export function movement(usd: number | null, previousUsd: number | null): string | null {
  if (usd === null || !previousUsd) return null;
  const size = percent(usd / previousUsd - 1);
  switch (trendOf(usd, previousUsd)) {
    case 'steady':
      return t('steady');
    case 'leap':
      return t('up from {before}', { before: dollars(previousUsd) });
    case 'up':
      return t('up {size}', { size });
    case 'down':
      return t('down {size}', { size });
  }
}
