import { chooseLanguage } from './language';

const JAPANESE = { LANG: 'ja_JP.UTF-8' };

test.each([
  ['stats', JAPANESE, 'ja'],
  ['stats', { LANG: 'de_DE.UTF-8' }, 'en'],
  ['stats', { ...JAPANESE, LC_ALL: 'C' }, 'en'],
  ['stats', { ...JAPANESE, LC_ALL: '' }, 'ja'],
  ['stats', { LANG: 'en_US.UTF-8', LC_MESSAGES: 'ja_JP' }, 'ja'],
  ['stats --lang en', JAPANESE, 'en'],
  ['--lang=ja stats', { LC_ALL: 'C' }, 'ja'],
  ['search -- --lang ja', { LANG: 'C' }, 'en'],
  ['stats --lang ja --json', JAPANESE, 'en'],
  ['--lang ja mcp', JAPANESE, 'en'],
])('"%s" with %j speaks %s', (line, env, language) => {
  expect(chooseLanguage(line.split(' '), env)).toBe(language);
});
