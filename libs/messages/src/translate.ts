import { IntlMessageFormat } from 'intl-messageformat';
import { language, type Language, locale } from './language';

/** From each English message to its translation. Both are in ICU MessageFormat. */
export type Catalog = Readonly<Record<string, string>>;

export type Values = Record<string, string | number | boolean>;

const translations: Record<Language, Map<string, string>> = { en: new Map(), ja: new Map() };
const formats = new Map<string, IntlMessageFormat>();

export function addTranslations(into: Language, ...catalogs: Catalog[]): void {
  for (const [message, translation] of catalogs.flatMap(Object.entries<string>)) {
    // A message that is listed but not yet translated stays English.
    if (translation !== '') translations[into].set(message, translation);
  }
}

function translationOf(key: string): string | undefined {
  return translations[language()].get(key);
}

function formatOf(message: string, ignoreTag: boolean): IntlMessageFormat {
  const key = `${language()} ${ignoreTag} ${message}`;
  const format =
    formats.get(key) ??
    new IntlMessageFormat(translationOf(message) ?? message, locale(), undefined, { ignoreTag });
  formats.set(key, format);
  return format;
}

/**
 * A message in the current language. It must be a literal, so that it can be collected. Without
 * `values` it is plain text; with them it is ICU MessageFormat.
 */
export function t(message: string, values?: Values): string {
  if (!values) return translationOf(message) ?? message;
  return String(formatOf(message, true).format(values));
}

/** For a word that English uses in two senses, as "Share" is both a portion and a verb. */
export function tAs(sense: string, message: string): string {
  return translationOf(`${message} [${sense}]`) ?? message;
}

/** For prose in an agent's descriptor. That library imports nothing, so it cannot call `t`. */
export function tDescriptor(prose: string): string {
  return translationOf(prose) ?? prose;
}

export type Markup<Part> = (content: (string | Part)[]) => Part;

/** A message with `<tags>`, or with values that are not text, as its parts in order. */
export function partsOf<Part>(
  message: string,
  values: Record<string, Values[string] | Part | Markup<Part>>,
): (string | Part)[] {
  return formatOf(message, false)
    .formatToParts<Part>(values)
    .map(({ value }) => value);
}
