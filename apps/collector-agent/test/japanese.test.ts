import { buildFixtureHome } from '../../../fixtures/testing/databases';
import { Laptop } from '../../../test/support/laptop';
import { widthOf } from '../src/terminal/width';

const laptop = new Laptop();

beforeAll(() => {
  buildFixtureHome(laptop.home);
  laptop.env.LANG = 'ja_JP.UTF-8';
});

test('a table has Japanese headings and numbers, and its columns still line up', async () => {
  const [table = ''] = (await laptop.output('stats', '--by', 'agent')).split('\n\n');

  expect(table).toMatch(/^エージェント .* コスト\n[^]*\n合計 .*万/);
  expect(new Set(table.split('\n').map(widthOf)).size).toBe(1);
});

test('flags are worded in Japanese, but their JSON is the same as in English', async () => {
  expect(await laptop.output('flags')).toMatch(/ターン \d[^]*\d{4}\/\d\d\/\d\d/);

  const japanese = await laptop.output('flags', '--json');

  expect(japanese).toContain('"advice"');
  expect(japanese).not.toMatch(/ください/);
  expect(japanese).toBe(await laptop.output('flags', '--json', '--lang', 'en'));
});

test('wrong usage is explained in Japanese', async () => {
  expect(await laptop.run('list', '--limit', 'many')).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^エラー：.*'many' は無効です。.*整数/),
  });
});

test('a language that Burnwhy lacks is refused by name', async () => {
  expect(await laptop.run('stats', '--lang', 'fr')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Allowed choices are en, ja'),
  });
});
