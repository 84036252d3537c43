import { perLocale, t } from '@burnwhy/messages';

/** Shown where a figure was not recorded. Unknown is never written as zero. */
export const UNKNOWN = '—';

const USD = { style: 'currency', currency: 'USD' } as const;

function numberFormat(options: Intl.NumberFormatOptions): (value: number) => string {
  const format = perLocale((tag) => new Intl.NumberFormat(tag, options));
  return (value) => format().format(value);
}

const whole = numberFormat({ maximumFractionDigits: 0 });
// Japanese has no unit below ten thousand, so its thousands need their comma.
const compact = numberFormat({
  notation: 'compact',
  maximumSignificantDigits: 3,
  useGrouping: true,
});
const dollars = numberFormat(USD);
const small = numberFormat({ ...USD, minimumSignificantDigits: 3, maximumSignificantDigits: 3 });
const rate = numberFormat({ ...USD, maximumFractionDigits: 6 });

export function formatUsd(usd: number | null): string {
  if (usd === null) return t('Unpriced');
  return usd > 0 && usd < 0.005 ? '<$0.01' : dollars(usd);
}

export function formatUsdChange(usd: number): string {
  return `${usd < 0 ? '−' : '+'}${dollars(Math.abs(usd))}`;
}

/** What one request costs, which is often a fraction of a cent. */
export function formatUsdEach(usd: number | null): string {
  if (usd === null) return UNKNOWN;
  return (usd > 0 && usd < 1 ? small : dollars)(usd);
}

/** For an axis: as short as it can be. */
export function formatUsdTick(usd: number): string {
  return Number.isInteger(usd) || usd >= 100 ? `$${compact(usd)}` : rate(usd);
}

/** A price per million tokens, which may go below a cent. */
export function formatRate(usd: number): string {
  return rate(usd);
}

export function formatCount(count: number): string {
  return whole(count);
}

export function formatCompact(count: number | null): string {
  return count === null ? UNKNOWN : compact(count);
}

export function formatPercent(share: number | null): string {
  return share === null ? UNKNOWN : `${(share * 100).toFixed(1)}%`;
}
