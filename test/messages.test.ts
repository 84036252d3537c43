import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { collectMessages, readCatalog } from '../scripts/messages/collect.js';

/** The tags that `rich` knows without being told. */
const COMMON_TAGS = ['code', 'kbd', 'strong'];

function namesIn(elements: MessageFormatElement[]): string[] {
  return elements.flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    const inner =
      'options' in element ? Object.values(element.options).flatMap(({ value }) => value) : [];
    return [element.value, ...namesIn('children' in element ? element.children : inner)];
  });
}

function placeholdersOf(message: string, hasTags: boolean): string {
  try {
    const names = namesIn(parse(message, { ignoreTag: !hasTags }));
    return listOf(names.filter((name) => !hasTags || !COMMON_TAGS.includes(name)));
  } catch (error) {
    return String(error);
  }
}

const listOf = (names: string[]) => [...new Set(names)].sort().join(', ');

describe.each(collectMessages())('the $catalog messages', ({ catalog, uses, keys }) => {
  const japanese = readCatalog(catalog);
  const translations = { ...readCatalog('shared'), ...japanese };

  test('are literals', () => {
    expect(uses.filter(({ key }) => key === null).map(({ place }) => place)).toEqual([]);
  });

  test('all have a translation (run "npm run messages:update", then fill the gaps)', () => {
    expect(keys.filter((key) => !japanese[key])).toEqual([]);
  });

  test('leave no translation unused', () => {
    expect(Object.keys(japanese).filter((key) => !keys.includes(key))).toEqual([]);
  });

  test('name the values that they are given, in both languages', () => {
    const mismatches = uses.flatMap(({ place, key, values, hasTags }) => {
      if (key === null) return [];
      const texts = [key, translations[key] ?? ''].filter((text) => text !== '');
      if (values === null) return texts.filter((text) => /\{\w+[,}]/.test(text));
      return texts
        .filter((text) => placeholdersOf(text, hasTags) !== listOf(values))
        .map((text) => `${place} gives [${listOf(values)}] to: ${text}`);
    });
    expect(mismatches).toEqual([]);
  });
});
