import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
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

test('a finding is in Japanese, and its task for the agent is the English one', async () => {
  const args = ['recommend', '--all', '--limit', '50'];
  const { findings } = await laptop.json<{ findings: { task: string }[] }>(...args);
  const markdown = await laptop.output(...args, '--markdown');

  expect(markdown).toContain('### 根拠');
  for (const { task } of findings) expect(markdown).toContain(task);
});

test('a problem is told in Japanese, and kept in English for JSON', async () => {
  const offline = new Laptop();
  Object.assign(offline.env, {
    LANG: 'ja_JP.UTF-8',
    BURNWHY_URL: await closedAddress(),
    BURNWHY_TOKEN: 'any-token',
  });

  expect((await offline.run('sync', '--retry-for', '0')).stderr).toContain('に接続できません');
  expect((await offline.status()).problem).toMatch(/^Cannot reach /);
});

async function closedAddress(): Promise<string> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return `http://127.0.0.1:${port}`;
}
