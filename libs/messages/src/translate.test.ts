import { inEnglish, languageOf, perLocale, takeLanguageFrom } from './language';
import { addTranslations, partsOf, t, tAs } from './translate';

const APPLES = '{count, plural, one {# apple} other {# apples}} for {name}';

addTranslations('ja', {
  Pear: '梨',
  Plum: '',
  'Pear [shape]': '洋梨形',
  [APPLES]: '{name} にりんご {count, number} 個',
  'Eat <b>{fruit}</b> now': '今すぐ<b>{fruit}</b>を食べる',
});

beforeEach(() => takeLanguageFrom(() => 'ja'));
afterEach(() => takeLanguageFrom(() => 'en'));

test('words a message in the current language', () => {
  expect(t(APPLES, { count: 1200, name: 'A' })).toBe('A にりんご 1,200 個');
  expect([t('Pear'), tAs('shape', 'Pear')]).toEqual(['梨', '洋梨形']);
  expect(inEnglish(() => t(APPLES, { count: 1, name: 'A' }))).toBe('1 apple for A');
  expect(inEnglish(() => tAs('shape', 'Pear'))).toBe('Pear');
  expect(t('Pear')).toBe('梨');
});

test('falls back to English', () => {
  expect([t('Plum'), t('constructor')]).toEqual(['Plum', 'constructor']);
});

test('keeps a value as text', () => {
  expect(t(APPLES, { count: 2, name: "<b>{count}'#" })).toBe("<b>{count}'# にりんご 2 個");
});

test('gives markup its parts in the order of the translation', () => {
  const parts = partsOf<object>('Eat <b>{fruit}</b> now', {
    fruit: '<i>',
    b: (content) => ({ bold: content }),
  });
  expect(parts).toEqual(['今すぐ', { bold: ['<i>'] }, 'を食べる']);
});

test('keeps a format for each language', () => {
  const compact = perLocale((locale) => new Intl.NumberFormat(locale, { notation: 'compact' }));
  expect(compact().format(120_000)).toBe('12万');
  expect(inEnglish(() => compact().format(120_000))).toBe('120K');
});

test.each([
  ['ja_JP.UTF-8', 'ja'],
  ['JA-jp', 'ja'],
  ['en-GB', 'en'],
  ['jam', undefined],
  ['C.UTF-8', undefined],
  ['', undefined],
])('the language of "%s" is %s', (tag, language) => {
  expect(languageOf(tag)).toBe(language);
});
