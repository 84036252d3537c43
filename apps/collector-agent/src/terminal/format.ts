const whole = new Intl.NumberFormat('en-US');
const compact = new Intl.NumberFormat('en-US', {
  notation: 'compact',
  maximumSignificantDigits: 3,
});
const dollars = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });

export function formatCount(count: number): string {
  return whole.format(count);
}

/** Such as "1 line" or "1,200 lines". */
export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatTokens(tokens: number | null): string {
  return tokens === null ? '-' : compact.format(tokens);
}

export function formatUsd(usd: number | null): string {
  if (usd === null) return 'unpriced';
  return usd > 0 && usd < 0.005 ? '<$0.01' : dollars.format(usd);
}
