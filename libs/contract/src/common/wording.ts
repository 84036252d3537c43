import { language, locale, t } from '@burnwhy/messages';

function precisionFor(usd: number): Intl.NumberFormatOptions {
  if (usd >= 100) return { maximumFractionDigits: 0 };
  if (usd > 0 && usd < 0.1) return { minimumSignificantDigits: 2, maximumSignificantDigits: 2 };
  return { minimumFractionDigits: 2, maximumFractionDigits: 2 };
}

/** Without a sign: the sentence says which way it goes. */
export function dollars(usd: number): string {
  const size = Math.abs(usd);
  return `$${size.toLocaleString(locale(), precisionFor(size))}`;
}

export function wholeNumber(value: number): string {
  return Math.round(value).toLocaleString(locale());
}

export function roughTokens(tokens: number): string {
  const rounded = tokens.toLocaleString(locale(), { maximumSignificantDigits: 2 });
  return t('about {rounded} tokens', { rounded });
}

export function percent(share: number): string {
  const points = Math.abs(share) * 100;
  return points > 0 && points < 1 ? t('under 1%') : `${wholeNumber(points)}%`;
}

/** For text that is always in English. A message uses ICU plurals. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${wholeNumber(count)} ${count === 1 ? one : many}`;
}

/** `owner/name` is enough in a sentence. */
export function repoLabel(repo: string): string {
  return repo.slice(repo.indexOf('/') + 1);
}

export function listed(items: readonly string[]): string {
  // British English puts no comma before "and".
  return new Intl.ListFormat(language() === 'en' ? 'en-GB' : locale()).format(items);
}

/** Whole sentences as a paragraph. Japanese puts no space between them. */
export function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(language() === 'ja' ? '' : ' ');
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
