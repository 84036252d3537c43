import type { SessionList, UsageReport } from '@burnwhy/contract';
import { ClaudeLog } from '../../fixtures/testing/claude-log';
import { Laptop } from '../support/laptop';
import { query } from '../support/postgres';
import { startServer, type RunningServer } from '../support/processes';

const SHOP = 'github.com/acme/shop';
const SECRET = `ghp_${'a1B2c3'.repeat(6)}`;
const ABOUT_SHOP = 'About the shop: [redacted:github-token]';
const ABOUT_TILL = 'About the till: [redacted:github-token]';

let server: RunningServer;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

test('text is sent, shared, unshared, erased and sent again, as the person says', async () => {
  const [shipToken, own, colleague] = await Promise.all([
    server.token('picker@example.com', 'ship'),
    server.token('picker@example.com', 'read'),
    server.token('packer@example.com', 'read'),
  ]);
  const get = async (route: string, token = own) => {
    await server.settled(own);
    const headers = { authorization: `Bearer ${token}` };
    return (await fetch(`${server.url}/api/v1/${route}`, { headers })).text();
  };
  const stored = async () => {
    const rows = await query(server.env.DATABASE_URL!, 'SELECT text FROM texts ORDER BY text');
    return rows.map(({ text }) => String(text)).filter((text) => text.startsWith('About'));
  };
  const seenByColleague = async () =>
    (JSON.parse(await get('sessions', colleague)) as SessionList).sessions.length;
  const usage = async () => (JSON.parse(await get('usage')) as UsageReport).agents['claude-code'];

  const laptop = new Laptop();
  for (const name of ['shop', 'till']) {
    const log = new ClaudeLog(name, { cwd: laptop.checkout(name, `github.com/acme/${name}`) });
    laptop.write(log.prompt(`About the ${name}: ${SECRET}`).response(name, [10, 20]));
  }
  const setShop = (...args: string[]) =>
    laptop.output('config', 'set', 'sharing', ...args, '--repo', SHOP);
  await setShop('text');
  await laptop.connect(server.url, shipToken);
  await laptop.output('sync');
  const spend = await usage();
  expect(await stored()).toEqual([ABOUT_SHOP]);

  expect(await laptop.output('share', 'till')).toMatch(/^http:\S+session=\S+\n$/);
  expect([await stored(), await seenByColleague()]).toEqual([[ABOUT_SHOP, ABOUT_TILL], 1]);
  await laptop.output('unshare', 'till');
  expect([await stored(), await seenByColleague()]).toEqual([[ABOUT_SHOP], 0]);

  expect(await setShop('metadata')).toContain('"burnwhy erase"');
  expect(await stored()).toEqual([ABOUT_SHOP]);
  await laptop.output('erase', '--yes');
  expect([await stored(), await usage()]).toEqual([[], spend]);
  await setShop('off', '--erase');
  expect(await usage()).toMatchObject({ sessions: 1 });

  await setShop('text');
  expect(await laptop.output('sync')).toContain('from 1 transcript.');
  expect([await stored(), await usage()]).toEqual([[ABOUT_SHOP], spend]);

  await laptop.output('share', 'shop');
  await setShop('metadata', '--keep');
  await laptop.output('unshare', 'shop');
  expect(await stored()).toEqual([]);
  await setShop('text');
  await laptop.output('sync');
  expect(await stored()).toEqual([ABOUT_SHOP]);
});
