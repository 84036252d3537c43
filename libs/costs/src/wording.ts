const MINOR_SUM = 100;

/** Without a sign: the sentence says which way it goes. */
export function dollars(usd: number): string {
  const size = Math.abs(usd);
  const digits = size >= MINOR_SUM ? 0 : size > 0 && size < 0.1 ? 3 : 2;
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return `$${size.toLocaleString('en-US', options)}`;
}

export function wholeNumber(value: number): string {
  return Math.round(value).toLocaleString('en-US');
}

export function percent(share: number): string {
  const points = Math.abs(share) * 100;
  return points > 0 && points < 1 ? 'less than 1%' : `${wholeNumber(points)}%`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${wholeNumber(count)} ${count === 1 ? one : many}`;
}

/** `owner/name` is enough in a sentence. */
export function repoLabel(repo: string): string {
  return repo.slice(repo.indexOf('/') + 1);
}

export function listed(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
