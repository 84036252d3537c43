import { addDays, flagListSchema, LIST_PRICES_ONLY, type SourceChunk } from '@burnwhy/contract';
import fc from 'fast-check';
import { Database } from '../src/database/database';
import { sql } from '../src/database/sql';
import { Expirer } from '../src/lifetime/expirer';
import { ROLLUPS } from '../src/rollups/rollups';
import { Summer } from '../src/rollups/summer';
import { API, chunk, conversation, DAY, repeated, session, SONNET, WEB } from './support/batches';
import { rowsOf } from './support/rows';
import { type Headers, serve, type Teammate, type TestServer } from './support/server';

const SEED = 8;
const PEOPLE = 7;
const DAYS = 70;
const FIRST_DAY = '2026-04-01';
const HAIKU = 'claude-haiku-4-5';

const REPORTS = [
  ...['usage', 'coverage', 'savings', 'cash', 'cash/savings', 'repos/summary'],
  ...['summary', 'causes', 'change', 'branches', 'versions', 'export'].map((it) => `spend/${it}`),
  ...['model', 'repo'].flatMap((by) => [`spend/daily?by=${by}`, `spend/breakdown?by=${by}`]),
  ...['context/trend', 'context/repos', 'context/cache', 'flags/summary', 'flags/trend'],
  ...['tools?by=tool', 'tools?by=server'],
];

const anyWork = fc.record({
  person: fc.nat(PEOPLE),
  day: fc.nat(DAYS - 1),
  // Sessions that begin in the last minutes cross midnight.
  minute: fc.constantFrom(30, 720, 1425, 1439.9),
  agent: fc.constantFrom('claude-code', 'claude-code', 'codex'),
  repo: fc.constantFrom(WEB, WEB, API, undefined),
  branch: fc.constantFrom('main', 'main', 'fix', undefined),
  clientVersion: fc.constantFrom('2.1.0', '2.2.0', undefined),
  models: fc.array(fc.constantFrom(SONNET, SONNET, HAIKU, 'unpriced'), { minLength: 1 }),
  usage: fc.constantFrom({}, {}, {}, { cacheRead: null, cacheWrite: null }),
  call: fc.constantFrom({}, { tool: 'Read' }, { tool: 'mcp__db__query', server: 'db' }),
  chars: fc.integer({ min: 100, max: 120_000 }),
  afterPause: fc.boolean(),
});

const anyFilters = fc
  .tuple(fc.nat(35), fc.nat(17))
  .map(([late, early]) => `from=${addDays(FIRST_DAY, late)}&to=${addDays(FIRST_DAY, DAYS - early)}`)
  .chain((days) =>
    fc.constantFrom('', days, days, `${days}&repo=${WEB}`, `model=${SONNET}`, 'agent=claude-code'),
  );

let draws = 0;
const draw = <Value>(from: fc.Arbitrary<Value>, numRuns: number) =>
  fc.sample(from, { seed: SEED + draws++, numRuns });

let server: TestServer;
let team: Teammate[];
let admin: Headers;

const sum = () => server.app.get(Summer).catchUp(0);

async function change(route: string, body?: object, headers = admin) {
  const reply = await server.call(route.replace(' ', ' /api/v1/'), headers, body);
  if (!reply.ok) throw new Error(await reply.text());
  await server.analyse();
  return reply;
}

/** A second call with the same name replaces those sessions with others. */
async function work(name: string, count: number, adapterVersion = 1) {
  const chunks = team.map((): SourceChunk[] => []);
  for (const [index, drawn] of draw(anyWork, count).entries()) {
    const { person, day, minute, models, usage, call, chars, afterPause, ...header } = drawn;
    const startedAt = Date.parse(FIRST_DAY) + day * DAY + minute * 60_000;
    const steps = [{ input: 'first', call, result: { chars }, afterPause }, ...repeated(6)];
    const records = conversation(`${name}-${index}`, steps, startedAt).map((record, at) =>
      record.kind === 'request'
        ? { ...record, model: models[at % models.length], usage: { ...record.usage, ...usage } }
        : record,
    );
    const whole = session(`${name}-${index}`, records, { ...header, startedAt });
    chunks[count > PEOPLE ? person : index]!.push(chunk(whole, { adapterVersion }));
  }
  for (const [person, own] of chunks.entries()) await team[person]!.ship(...own);
  await server.analyse();
}

/** Weights are floating-point numbers, whose last bits depend on the order of adding. */
const rounded = (body: string) => body.replace(/\d+\.\d{10,}/g, (it) => (+it).toPrecision(9));

async function repliesTo(paths: string[]) {
  const replies: Record<string, string> = {};
  for (const path of paths) {
    const reply = await server.call(`GET /api/v1/${path}`, team[0]!.readToken);
    if (reply.status >= 500) throw new Error(server.logLines.join(''));
    replies[path] = `${reply.status} ${rounded(await reply.text())}`;
  }
  return replies;
}

/** While every day is marked stale, reports read nothing but the facts. */
async function fromFacts(paths: string[]) {
  await server.sql(`INSERT INTO stale_days (day, transaction_id)
    SELECT '${FIRST_DAY}'::date + number, 0 FROM generate_series(-2, ${DAYS + 2}) AS number`);
  const replies = await repliesTo(paths);
  await server.sql('DELETE FROM stale_days WHERE transaction_id = 0');
  return replies;
}

async function expectFacts(reports = REPORTS) {
  const filters = draw(anyFilters, reports.length);
  const paths = reports.map((path, at) => `${path}${path.includes('?') ? '&' : '?'}${filters[at]}`);
  const [atOnce, facts] = [await repliesTo(paths), await fromFacts(paths)];
  expect(Object.values(facts).some((reply) => reply.startsWith('200'))).toBe(true);
  expect(atOnce).toEqual(facts);
  await sum();
  expect(await server.sql('TABLE stale_days')).toEqual([]);
  expect(await repliesTo(paths)).toEqual(facts);
}

beforeAll(async () => {
  server = await serve();
  // The tests say when days are summed, and when records expire.
  await Promise.all([Summer, Expirer].map((it) => server.app.get(it).onModuleDestroy()));
  team = [await server.teammate('admin')];
  while (team.length < PEOPLE) team.push(await server.teammate());
  team.push(await server.serviceAccount());
  admin = await team[0]!.browser();
  await work('first', 70);
  await sum();
});
afterAll(() => server.stop());

test('every layout has sums, and reports read them', async () => {
  for (const { table, layouts } of ROLLUPS) {
    expect(await rowsOf(server).column(`SELECT DISTINCT layout FROM ${table}`)).toEqual(
      expect.arrayContaining(layouts.map(({ name }) => name)),
    );
  }
  await server.sql('UPDATE usage_sums SET requests = requests + 1');
  expect(await repliesTo(['usage'])).not.toEqual(await fromFacts(['usage']));
  await server.sql('UPDATE usage_sums SET requests = requests - 1');
});

describe('reports equal the facts, at once and when summed again, after', () => {
  test('new sessions, and a re-send that moves them', async () => {
    await work('second', 4);
    await sum();
    await work('second', 4, 2);
    await expectFacts();
  });

  test('a dismissal', async () => {
    const [flag] = (await team[0]!.get('flags?whose=mine', flagListSchema)).flags;
    for (const dismissed of [true, false]) {
      await change('PUT flags/dismissal', { ...flag, dismissed });
      await expectFacts(['flags/summary', 'flags/trend', 'flags/summary?dismissed=only']);
    }
  });

  test('seats are given and taken away', async () => {
    const holders = team.slice(0, 3).map(({ id }) => id);
    const plan = { name: 'Max', agent: 'claude-code', monthlyUsd: 100, since: '2026-04-20' };
    const reply = await change('POST seat-plans', { ...plan, holders });
    await expectFacts(['cash', 'cash/savings', 'cash?agent=claude-code']);
    await change(`DELETE seat-plans/${((await reply.json()) as { id: string }).id}`);
    await expectFacts(['cash', 'cash/savings', 'cash?agent=claude-code']);
  });

  test('expiry, and a change of time zone and price', async () => {
    await change('PUT settings/retention', { recordDays: 1, textDays: 1 });
    await server.sql("UPDATE sessions SET not_before = now() - interval '1 second'");
    await server.app.get(Expirer).expire(new AbortController().signal);
    expect(await rowsOf(server).count('expiries')).toBeGreaterThan(0);
    await server.analyse();
    await expectFacts(['usage', 'spend/causes', 'savings', 'context/trend', 'flags/summary']);

    const prices = { ...LIST_PRICES_ONLY, models: [{ model: SONNET, input: 7, output: 20 }] };
    await change('PUT settings', { timeZone: 'Asia/Tokyo', prices });
    await expectFacts();
  });

  test('a minimum group size', async () => {
    await change('PUT visibility', { mode: 'private', minimumGroupSize: 5 });
    await expectFacts();
  });

  test("a deletion, which also leaves nothing of the person's in the sums", async () => {
    const { id } = team[1]!;
    const left = () => rowsOf(server).count(`usage_sums WHERE person_id = '${id}'`);
    expect(await left()).toBeGreaterThan(0);
    await change('DELETE me/data', undefined, await team[1]!.browser());
    await expectFacts();
    expect(await left()).toBe(0);
  });

  test('a change that commits while its days are being summed', async () => {
    await server.sql('UPDATE usage_facts SET requests = 2 * requests');
    await server.app.get(Database).transaction(async (transaction) => {
      await transaction.run(sql`UPDATE usage_facts SET requests = requests + 1`);
      await sum();
    });
    await expectFacts(['usage', 'spend/summary']);
  });
});
