import { spendSummarySchema } from '@burnwhy/contract';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { eventually } from '../../../test/support/eventually';
import { chunk, request, session } from './support/batches';
import { serve, type Teammate, type TestServer } from './support/server';

const feedAt = (input_mtok: number) =>
  JSON.stringify(
    ['anthropic', 'openai'].map((id) => ({
      id,
      models: [
        {
          id: `${id}-model`,
          match: { equals: id === 'anthropic' ? 'claude-lyric-9' : 'gpt-9' },
          prices: { input_mtok, output_mtok: 0 },
        },
      ],
    })),
  );

const feed = { status: 200, body: '', fetches: 0 };
const feedServer = createServer((_, reply) => {
  feed.fetches++;
  reply.writeHead(feed.status).end(feed.body);
});

let api: TestServer;
let dev: Teammate;

beforeAll(() => once(feedServer.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => once(feedServer.close(), 'close'));
beforeEach(async () => {
  Object.assign(feed, { status: 200, body: feedAt(10), fetches: 0 });
  api = await serve({ duties: { worker: false } });
  dev = await api.teammate();
  await dev.ship(chunk(session('s', [request('a', { model: 'claude-lyric-9' })])));
});
afterEach(() => api.stop());

/** Runs a worker until it has logged `message` and caught up, and returns the team's spend. */
async function spendAfterWorker(refresh: boolean, message = '') {
  const worker = await serve({
    duties: { api: false },
    env: {
      DATABASE_URL: api.databaseUrl,
      BURNWHY_PRICE_REFRESH: String(refresh),
      BURNWHY_PRICE_FEED_URL: `http://127.0.0.1:${(feedServer.address() as AddressInfo).port}`,
    },
  });
  await eventually(message, () => worker.logLines.some((line) => line.includes(message)));
  await worker.analyse().finally(worker.stop);
  return (await dev.get('spend/summary', spendSummarySchema)).current.usd;
}

const letADayPass = () => api.sql(`UPDATE price_feed SET fetched_at = now() - interval '25 hours'`);

test('nothing is fetched unless asked for', async () => {
  expect(await spendAfterWorker(false)).toBeNull();
  expect(feed.fetches).toBe(0);
});

test('the feed is fetched once a day, and reprices history', async () => {
  expect(await spendAfterWorker(true, 'Refreshed prices')).toBeCloseTo(1);
  feed.body = feedAt(20);
  expect(await spendAfterWorker(true)).toBeCloseTo(1);
  expect(feed.fetches).toBe(1);

  await letADayPass();
  expect(await spendAfterWorker(true, 'Refreshed prices')).toBeCloseTo(2);
});

test.each([
  [500, feedAt(20)],
  [200, '<html>Please sign in</html>'],
  [200, '[]'],
])('the last good copy outlives a feed that answers %i (case %#)', async (status, body) => {
  await spendAfterWorker(true, 'Refreshed prices');
  await letADayPass();
  await api.sql('UPDATE sessions SET revision = revision + 1');
  Object.assign(feed, { status, body });

  expect(await spendAfterWorker(true, 'Could not refresh prices')).toBeCloseTo(1);
});

test('a stored copy that cannot be read does not stop analysis', async () => {
  await api.sql(`INSERT INTO price_feed (body, fetched_at) VALUES ('[]', now())`);
  expect(await spendAfterWorker(true, 'using the bundled prices')).toBeNull();
});

test('turning the refresh off goes back to the bundled prices', async () => {
  await spendAfterWorker(true, 'Refreshed prices');
  expect(await spendAfterWorker(false)).toBeNull();
});
