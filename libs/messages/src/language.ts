export const LANGUAGES = ['en', 'ja'] as const;
export type Language = (typeof LANGUAGES)[number];

/** How the dashboard asks for prose in its language. Without it, every reply is in English. */
export const LANGUAGE_HEADER = 'x-dashboard-language';

const LOCALES: Record<Language, string> = { en: 'en-US', ja: 'ja-JP' };

let current = (): Language => 'en';

/** A page or a command has one language throughout; a server has one for each request. */
export function takeLanguageFrom(source: () => Language): void {
  current = source;
}

export function language(): Language {
  return current();
}

/** For `Intl`. */
export function locale(): string {
  return LOCALES[current()];
}

/** For text that programs read, or that is stored or sent. `word` must not be asynchronous. */
export function inEnglish<Result>(word: () => Result): Result {
  const before = current;
  current = () => 'en';
  try {
    return word();
  } finally {
    current = before;
  }
}

/** The language of a tag such as `ja-JP` or `ja_JP.UTF-8`, if we speak it. */
export function languageOf(tag: string): Language | undefined {
  const [name] = tag.toLowerCase().split(/[-_.@]/);
  return LANGUAGES.find((known) => known === name);
}

/** Makes a format when it is first needed in each language, since making one is slow. */
export function perLocale<Format>(create: (locale: string) => Format): () => Format {
  const formats: Partial<Record<Language, Format>> = {};
  return () => (formats[current()] ??= create(locale()));
}

/** A table whose entries are worded each time they are read, and so in the reader's language. */
export function wordedOnUse<Key extends string, Entry>(
  words: Record<Key, () => Entry>,
): Readonly<Record<Key, Entry>> {
  const table = {} as Record<Key, Entry>;
  for (const [key, get] of Object.entries<() => Entry>(words)) {
    Object.defineProperty(table, key, { get, enumerable: true });
  }
  return table;
}
