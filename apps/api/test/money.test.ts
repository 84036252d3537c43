import {
  branchSpendSchema,
  cacheReportSchema,
  causeSpendSchema,
  projectionSchema,
  savingsSchema,
  sessionDetailSchema,
  sessionListSchema,
  spendChangeSchema,
  spendSummarySchema,
  toolReportSchema,
  UNNAMED,
  versionSpendSchema,
} from '@burnwhy/contract';
import {
  API,
  chunk,
  conversation,
  DAY,
  distinct,
  NOON,
  repeated,
  request,
  session,
  SONNET,
  WEB,
  working,
} from './support/batches';
import { dollars, sumOf } from './support/dollars';
import { type Teammate, useServer } from './support/server';

const server = useServer();
let ada: Teammate;
let ben: Teammate;
beforeAll(async () => {
  [ada, ben] = [await server.teammate(), await server.teammate()];
});

const TODAY = 'from=2026-06-10&to=2026-06-10';
const SNAPSHOT = 'mcp__browser__snapshot';

const snapshot = (chars: number) => ({
  input: `page-${chars}`,
  call: { tool: SNAPSHOT, category: 'mcp' as const, server: 'browser' },
  result: { chars },
});

const sessionsWith = async (query: string) =>
  (await ada.get(`sessions?${TODAY}&sort=part&${query}`, sessionListSchema)).sessions;

describe('a day on which snapshots grew in web, and a new client lost its cache', () => {
  beforeEach(async () => {
    const yesterday = { startedAt: NOON - DAY, clientVersion: '1.0', branch: 'main' };
    const pauses = distinct(6).map((step, index) => ({ ...step, afterPause: index > 0 }));
    const failure = { input: 'broken', result: { error: 'other' as const } };
    const skill = {
      input: 'deploy',
      call: { tool: 'Skill', category: 'skill' as const, skill: 'deploy' },
    };
    await ada.ship(
      working('w0', [snapshot(1000), skill, ...distinct(4)], { ...yesterday, repo: WEB }),
      working('a0', distinct(6), { ...yesterday, repo: API }),
      working('w1', [snapshot(200_000), ...distinct(2)], {
        repo: WEB,
        clientVersion: '1.0',
        branch: 'main',
      }),
      working('w2', [snapshot(50_000), ...repeated(2), failure], {
        repo: WEB,
        clientVersion: '1.0',
      }),
      working('a1', pauses, { repo: API, clientVersion: '2.0', branch: 'main' }),
    );
    await server.analyse();
  });

  test.each([
    '',
    TODAY,
    `${TODAY}&repo=${API}`,
    `${TODAY}&model=${SONNET}`,
    'from=2026-06-11',
    'agent=codex',
  ])('with "%s", causes add up to spend and drivers to its change', async (query) => {
    const { current, previous } = await ben.get(`spend/summary?${query}`, spendSummarySchema);
    const { causes } = await ben.get(`spend/causes?${query}`, causeSpendSchema);
    const { before, after, drivers } = await ben.get(`spend/change?${query}`, spendChangeSchema);

    expect([before, after]).toEqual([dollars(previous.usd!), dollars(current.usd!)]);
    expect(sumOf(causes.map(({ usd }) => usd))).toEqual(dollars(after));
    expect(sumOf(causes.map(({ previousUsd }) => previousUsd))).toEqual(dollars(before));
    expect(sumOf(drivers.map(({ usd }) => usd))).toEqual(dollars(after - before));
    // Rounding in storage must not show up as a cause of its own.
    expect(causes).not.toContainEqual(expect.objectContaining({ kind: 'tool', name: null }));
  });

  test('the largest drivers are those two, each in its place', async () => {
    const { drivers } = await ben.get(`spend/change?${TODAY}`, spendChangeSchema);
    expect(drivers[0]).toMatchObject({ kind: 'tool', name: SNAPSHOT, repo: WEB });
    expect(drivers[1]).toMatchObject({ kind: 'cache-rebuild', name: 'idle', clientVersion: '2.0' });
  });

  test("savings follow the filters, and carry the agent's own setting", async () => {
    const savingsWith = async (query: string) =>
      (await ben.get(`savings?${query}`, savingsSchema)).savings;

    expect(await savingsWith(`repo=${WEB}`)).toMatchObject([
      { kind: 'tool-output', name: SNAPSHOT, repo: WEB },
    ]);
    expect(await savingsWith(`repo=${API}`)).toMatchObject([
      {
        kind: 'cache-lifetime',
        steps: [{ agent: 'claude-code' }],
        fix: expect.stringContaining('Claude Code'),
      },
    ]);
    expect(await savingsWith('to=2026-06-09')).toEqual([]);
  });

  test('the parts of the sessions behind a figure add up to it, largest first', async () => {
    const { causes } = await ada.get(`spend/causes?${TODAY}`, causeSpendSchema);
    const { savings } = await ada.get(`savings?${TODAY}`, savingsSchema);
    const { rows: servers } = await ada.get(`tools?${TODAY}&by=server`, toolReportSchema);
    const { rows: branches } = await ada.get(`spend/branches?${TODAY}`, branchSpendSchema);
    const { rows: versions } = await ada.get(`spend/versions?${TODAY}`, versionSpendSchema);
    const figures = [
      causes.map(({ kind, name, usd }) => ({
        usd,
        query: `cause=${kind}${name ? `&causeName=${name}` : ''}`,
      })),
      savings.map(({ kind, name, usdAlone }) => ({
        usd: usdAlone,
        query: `saving=${kind}${name ? `&savingName=${name}` : ''}`,
      })),
      servers.map(({ name, current }) => ({ usd: current.usd, query: `server=${name}` })),
      branches.map(({ repo, branch, usd }) => ({
        usd,
        query: `repo=${repo}&branch=${branch ?? UNNAMED}`,
      })),
      versions.map(({ clientVersion, usd }) => ({ usd, query: `clientVersion=${clientVersion}` })),
    ];
    expect(figures).not.toContainEqual([]);

    for (const { query, usd } of figures.flat()) {
      const parts = (await sessionsWith(query)).map(({ partUsd }) => partUsd!);
      expect([query, sumOf(parts)]).toEqual([query, dollars(usd!)]);
      expect(parts).toEqual(parts.toSorted((left, right) => right - left));
    }
  });

  test.each([
    ['cause=cache-rebuild', ['a1']],
    ['cause=cache-rebuild&causeName=model-switch', []],
    [`tool=${SNAPSHOT}`, ['w1', 'w2']],
    [`tool=${SNAPSHOT}&branch=main`, ['w1']],
    [`tool=${SNAPSHOT}&cause=cache-rebuild`, []],
    ['skill=deploy', []],
  ])('the sessions with "%s" are %j', async (query, names) => {
    expect((await sessionsWith(query)).map(({ sessionId }) => sessionId)).toEqual(names);
  });

  test("a session has its score and its causes, and is behind nobody else's figures", async () => {
    const [dearest] = await sessionsWith('');
    const { score, causes, total } = await ada.get(`sessions/${dearest!.id}`, sessionDetailSchema);

    expect(score.deductions).toContainEqual(expect.objectContaining({ kind: 'large-results' }));
    expect(causes[0]).toMatchObject({ name: SNAPSHOT, label: `${SNAPSHOT} results` });
    expect(sumOf(causes.map(({ usd }) => usd))).toEqual(dollars(total.usd!));
    expect((await ben.get(`sessions?tool=${SNAPSHOT}`, sessionListSchema)).total).toBe(0);
  });

  test('a branch is compared with the same branch of the same repository', async () => {
    const yesterday = await ben.get(`spend/summary?to=2026-06-09&repo=${WEB}`, spendSummarySchema);
    expect(await ben.get(`spend/branches?${TODAY}&repo=${WEB}`, branchSpendSchema)).toMatchObject({
      rows: [
        { repo: WEB, branch: 'main', sessions: 1, previousUsd: yesterday.current.usd },
        { repo: WEB, branch: null, previousUsd: 0 },
      ],
    });
    expect(
      await ben.get(`spend/branches?${TODAY}&limit=1&offset=2`, branchSpendSchema),
    ).toMatchObject({
      rows: [{ repo: WEB, branch: null }],
      total: 3,
    });
  });

  test('tools, servers and skills are set against the period before', async () => {
    const rowsBy = async (by: string) =>
      (await ben.get(`tools?${TODAY}&by=${by}`, toolReportSchema)).rows;
    const snapshots = {
      current: {
        sessions: 2,
        calls: 2,
        averageResultChars: 125_000,
        largestResultChars: 200_000,
        resultTokens: 100_000,
      },
      previous: { calls: 1, averageResultChars: 1000 },
    };
    const retired = {
      current: { calls: 0, usd: 0, averageResultChars: null },
      previous: { calls: 1 },
    };

    expect(await rowsBy('tool')).toMatchObject([
      { name: SNAPSHOT, server: 'browser', ...snapshots },
      { name: 'Bash', server: null, current: { calls: 11, errors: 1, repeats: 1 } },
      { name: 'Skill', ...retired },
    ]);
    expect(await rowsBy('server')).toMatchObject([{ name: 'browser', ...snapshots }]);
    expect(await rowsBy('skill')).toMatchObject([{ name: 'deploy', ...retired }]);
  });

  test('cache rebuilds are given by day and by reason', async () => {
    const { buckets, rebuilds } = await ben.get(`context/cache?repo=${API}`, cacheReportSchema);
    // Five times, the context of the request before is written at $3.75 and not read at $0.30.
    const usd = dollars(((10_000 + 10_130 + 10_260 + 10_390 + 10_520) * 3.45) / 1e6);
    expect(buckets).toMatchObject([{ rebuildUsd: 0 }, { rebuildUsd: usd }]);
    expect(rebuilds).toMatchObject([{ reason: 'idle', usd, previousUsd: 0 }]);
  });
});

test('the cache hit rate counts writes, and leaves out usage that records no cache', async () => {
  const usage = { input: 100, cacheRead: 600, cacheWrite: 300 };
  const unrecorded = { model: 'other', usage: { cacheRead: null, cacheWrite: null } };
  await ada.ship(chunk(session('s', [request('a', { usage }), request('b', unrecorded)])));
  await server.analyse();
  expect(await ada.get('context/cache', cacheReportSchema)).toMatchObject({
    overall: { ...usage, hitRate: 0.6 },
    previous: { hitRate: null },
  });
});

test('the cost of a tool that only an unpriced model used is unknown', async () => {
  const records = conversation('s', distinct(2)).map((one) =>
    one.kind === 'request' ? { ...one, model: 'unlisted' } : one,
  );
  await ada.ship(chunk(session('s', records)));
  await server.analyse();
  expect((await ada.get('tools', toolReportSchema)).rows).toMatchObject([
    { current: { calls: 2, usd: null } },
  ]);
});

test('the projection rests on the last four weeks of what the filters select', async () => {
  const daily = Array.from({ length: 70 }, (_, ago) =>
    request(`r${ago}`, { at: Date.now() - ago * DAY }),
  );
  await ada.ship(chunk(session('steady', daily, { repo: WEB })));
  await server.analyse();

  const { days, projectedUsd, summary } = await ben.get('spend/projection', projectionSchema);
  expect(projectedUsd).toEqual(dollars(days.length * 0.3));
  expect(summary).toContain('last 4 weeks');
  expect((await ben.get(`spend/projection?repo=${API}`, projectionSchema)).projectedUsd).toBe(0);
});

test('the CSV keeps names as text, small amounts plain and unknowns empty', async () => {
  const formulas = ['=1+1', '@SUM(A1)', 'x;=2'].map((model, index) =>
    request(`t${index}`, { model, at: NOON + (index + 1) * DAY }),
  );
  await ada.ship(
    chunk(
      session('s', [request('a', { usage: { input: 0, cacheRead: 1 } })], {
        repo: 'example.com/a,b/"c"',
      }),
    ),
    chunk(session('t', formulas)),
  );
  await server.analyse();
  const reply = await server.call('GET /api/v1/spend/export', ben.readToken);

  expect(reply.headers.get('content-type')).toMatch(/^text\/csv/);
  expect(reply.headers.get('content-disposition')).toBe(
    'attachment; filename="burnwhy-spend-2026-06-10-to-2026-06-13.csv"',
  );
  expect((await reply.text()).split('\r\n')).toEqual([
    'day,repository,agent,model,requests,unpriced_requests,input_tokens,output_tokens,cache_read_tokens,cache_write_tokens,estimated_usd',
    `2026-06-10,"example.com/a,b/""c""",claude-code,${SONNET},1,0,0,0,1,0,0.0000003`,
    "2026-06-11,,claude-code,'=1+1,1,1,100000,0,0,0,",
    "2026-06-12,,claude-code,'@SUM(A1),1,1,100000,0,0,0,",
    '2026-06-13,,claude-code,"x;=2",1,1,100000,0,0,0,',
    '',
  ]);
});
