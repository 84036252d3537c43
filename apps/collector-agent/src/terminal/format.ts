import { language, locale, perLocale, t, tAs } from '@burnwhy/messages';

const whole = perLocale((locale) => new Intl.NumberFormat(locale));
const compact = perLocale(
  (locale) => new Intl.NumberFormat(locale, { notation: 'compact', maximumSignificantDigits: 3 }),
);
const dollars = perLocale(
  (locale) => new Intl.NumberFormat(locale, { style: 'currency', currency: 'USD' }),
);

export function formatCount(count: number): string {
  return whole().format(count);
}

export function formatTokens(tokens: number | null): string {
  return tokens === null ? '-' : compact().format(tokens);
}

export function formatUsd(usd: number | null): string {
  if (usd === null) return t('unpriced');
  return usd > 0 && usd < 0.005 ? '<$0.01' : dollars().format(usd);
}

export function formatShare(part: number, whole: number): string {
  const percent = whole > 0 ? (100 * part) / whole : 0;
  return percent > 0 && percent < 0.5 ? '<1%' : `${Math.round(percent)}%`;
}

export function formatDuration(milliseconds: number): string {
  const minutes = Math.round(milliseconds / 60_000);
  if (minutes < 1) return t('under a minute');
  if (minutes < 60) return t('{minutes} min', { minutes });
  return t('{hours} h {minutes} min', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

/** Short facts on one line, without those that are missing. */
export function joinFacts(...facts: (string | false | null | undefined)[]): string {
  return facts.filter(Boolean).join(tAs('between facts', ', '));
}

/** Gives times such as "2026-03-02 09:41", or in Japanese "2026/03/02 09:41". */
export function clockOf(timeZone: string): (instant: number | string) => string {
  // Swedish is how to ask for the order of ISO 8601.
  const format = new Intl.DateTimeFormat(language() === 'en' ? 'sv-SE' : locale(), {
    timeZone,
    dateStyle: 'short',
    timeStyle: 'short',
  });
  return (instant) => format.format(new Date(instant));
}
