import {
  apiErrorSchema,
  auditPageSchema,
  flagListSchema,
  savingsSchema,
  spendChangeSchema,
} from '@burnwhy/contract';
import { LANGUAGE_HEADER } from '@burnwhy/messages';
import type { z } from 'zod';
import { DAY, distinct, NOON, troubled, WEB, working } from './support/batches';
import { type Headers, serve, type TestServer } from './support/server';
import { SNAPSHOT, WEEK, work } from './support/weeks';

const JAPANESE = { [LANGUAGE_HEADER]: 'ja' };
const KANA = /[ぁ-ヿ]/;
const TODAY = 'from=2026-06-10&to=2026-06-10';

let server: TestServer;
let browser: Headers;

beforeAll(async () => {
  server = await serve();
  const ada = await server.teammate('admin');
  browser = await ada.browser();
  await ada.ship(
    working('before', distinct(4), { repo: WEB, startedAt: NOON - DAY }),
    working('after', [SNAPSHOT, ...distinct(4)], { repo: WEB }),
    troubled('loop', 'spinning', { repo: WEB }),
    work('wordy', distinct(30), { days: 7, instructionChars: 20_000 }),
  );
  await server.analyse();
});
afterAll(() => server.stop());

async function textOf(path: string, headers: Headers = {}) {
  return (await server.call(`GET /api/v1/${path}`, { ...browser, ...headers })).text();
}

async function inJapanese<Reply>(path: string, schema: z.ZodType<Reply>) {
  return schema.parse(JSON.parse(await textOf(path, JAPANESE)));
}

const PATHS = [
  `flags?${TODAY}`,
  `savings?${TODAY}`,
  `spend/change?${TODAY}`,
  `digest?week=${WEEK}&format=markdown`,
  'sessions/none',
];

test("the dashboard's header brings flags, savings and drivers in Japanese", async () => {
  const { flags } = await inJapanese(`flags?${TODAY}`, flagListSchema);
  const { savings } = await inJapanese(`savings?${TODAY}`, savingsSchema);
  const { headline, drivers } = await inJapanese(`spend/change?${TODAY}`, spendChangeSchema);

  expect(flags).toMatchObject([
    { title: 'コンテキストの肥大化' },
    { title: 'ループ', summary: expect.stringMatching(/回繰り返しました。/) },
  ]);
  expect(savings[0]).toMatchObject({
    title: expect.stringMatching(/^mcp__browser__snapshot の結果を [\d,]+ トークンまでに制限する$/),
    steps: [{ note: 'すべての MCP ツールに適用されます。' }],
  });
  expect(headline).toMatch(/^支出は .+。主な要因は、.+です。/);
  expect(drivers.map(({ label }) => label)).toContain('mcp__browser__snapshot の結果');
});

test.each([
  ['a guard', { cookie: '' }, { usd: 1 }, /^この操作には管理者/],
  ['a rule of ours', {}, { usd: 1.001 }, /^usd: 小数点以下は 2 桁まで/],
  ["a rule of zod's", {}, { usd: 'much' }, /^usd: 無効な入力/],
  ['a service', {}, { usd: 1, squad: 'none' }, /^squad: チームのスクワッドを/],
])('%s refuses a body in Japanese', async (_, headers, body, message) => {
  const reply = await server.call(
    'POST /api/v1/budgets',
    { ...browser, ...JAPANESE, ...headers },
    body,
  );

  expect(apiErrorSchema.parse(await reply.json()).message).toMatch(message);
});

test('Accept-Language changes no byte', async () => {
  for (const path of PATHS) {
    expect(await textOf(path, { 'accept-language': 'ja' })).toBe(await textOf(path));
  }
});

test('requests in both languages at once do not mix', async () => {
  const asked = PATHS.flatMap((path) => [JAPANESE, {}].map((headers) => ({ path, headers })));
  const inTurn: string[] = [];
  for (const { path, headers } of asked) inTurn.push(await textOf(path, headers));

  const atOnce = await Promise.all(asked.map(({ path, headers }) => textOf(path, headers)));

  expect(atOnce).toEqual(inTurn);
  expect(atOnce.map((text) => KANA.test(text))).toEqual(PATHS.flatMap(() => [true, false]));
});

test('a weekly report is in Japanese, and its task for the agent in English', async () => {
  const report = await textOf('digest?week=2026-06-17&format=markdown', JAPANESE);

  expect(report).toMatch(KANA);
  expect(report).toMatch(/The instructions that load in every session[ -~]+ what you deleted\./);
});

test('an export is in Japanese, unless it is JSON', async () => {
  const { flags } = await inJapanese(`flags?${TODAY}`, flagListSchema);
  const path = `sessions/${flags[0]!.session}/export`;

  expect(await textOf(`${path}?format=html`, JAPANESE)).toMatch(/<html lang="ja">[^]+レッドフラグ/);
  expect(await textOf(`${path}?format=json`, JAPANESE)).toBe(await textOf(`${path}?format=json`));
});

test('what a Japanese request stores is in English', async () => {
  const recipient = { topic: 'digest', channel: 'email', address: 'team@example.com' };
  await server.call('POST /api/v1/recipients', { ...browser, ...JAPANESE }, recipient);

  expect(JSON.stringify(await inJapanese('audit', auditPageSchema))).toContain(
    'Added team@example.com (email) as a recipient of Team digest.',
  );
});
