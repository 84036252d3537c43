/** Shown where a figure was not recorded. Unknown is never written as zero. */
export const UNKNOWN = '—';

const LOCALE = 'en-US';
const USD = { style: 'currency', currency: 'USD' } as const;

const whole = new Intl.NumberFormat(LOCALE, { maximumFractionDigits: 0 });
const compact = new Intl.NumberFormat(LOCALE, { notation: 'compact', maximumSignificantDigits: 3 });
const dollars = new Intl.NumberFormat(LOCALE, USD);
const small = new Intl.NumberFormat(LOCALE, {
  ...USD,
  minimumSignificantDigits: 3,
  maximumSignificantDigits: 3,
});
const rate = new Intl.NumberFormat(LOCALE, { ...USD, maximumFractionDigits: 6 });

export function formatUsd(usd: number | null): string {
  if (usd === null) return 'Unpriced';
  return usd > 0 && usd < 0.005 ? '<$0.01' : dollars.format(usd);
}

export function formatUsdChange(usd: number): string {
  return `${usd < 0 ? '−' : '+'}${dollars.format(Math.abs(usd))}`;
}

/** What one request costs, which is often a fraction of a cent. */
export function formatUsdEach(usd: number | null): string {
  if (usd === null) return UNKNOWN;
  return (usd > 0 && usd < 1 ? small : dollars).format(usd);
}

/** For an axis: as short as it can be. */
export function formatUsdTick(usd: number): string {
  return Number.isInteger(usd) || usd >= 100 ? `$${compact.format(usd)}` : rate.format(usd);
}

/** A price per million tokens, which may go below a cent. */
export function formatRate(usd: number): string {
  return rate.format(usd);
}

export function formatCount(count: number): string {
  return whole.format(count);
}

export function formatCompact(count: number | null): string {
  return count === null ? UNKNOWN : compact.format(count);
}

export function formatPercent(share: number | null): string {
  return share === null ? UNKNOWN : `${(share * 100).toFixed(1)}%`;
}

export function plural(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function people(count: number): string {
  return count === 1 ? '1 person' : `${formatCount(count)} people`;
}
