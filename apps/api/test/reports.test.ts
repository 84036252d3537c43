import {
  contextTrendSchema,
  coverageSchema,
  dailySpendSchema,
  repoListSchema,
  repoSummarySchema,
  serverStatusSchema,
  sessionListSchema,
  spendBreakdownSchema,
  spendSummarySchema,
  type UsageReport,
  usageReportSchema,
} from '@burnwhy/contract';
import { LISTED_DIALECTS } from '@burnwhy/normalize/dialects';
import { API, chunk, DAY, NOON, request, session, SONNET, WEB } from './support/batches';
import { dollars } from './support/dollars';
import { type Teammate, useServer } from './support/server';

const server = useServer();
let ada: Teammate;
let admin: Teammate;
beforeAll(async () => {
  [ada, admin] = [await server.teammate(), await server.teammate('admin')];
});

const HAIKU = 'claude-haiku-4-5';
const PERIOD = 'from=2026-06-10&to=2026-06-11';
const ZERO = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, requests: 0, usd: 0 };

async function sessionNames(viewer: Teammate, query = '') {
  const { sessions } = await viewer.get(`sessions?${query}`, sessionListSchema);
  return sessions.map(({ sessionId }) => sessionId);
}

test('before anything arrives, every report is empty and about today', async () => {
  const { history, today } = await ada.get('status', serverStatusSchema);
  const { agents } = await ada.get('usage', usageReportSchema);

  expect(history).toBeNull();
  expect(Object.entries(agents)).toMatchObject(
    LISTED_DIALECTS.map(({ id }) => [id, { sessions: 0, total: ZERO, models: {} }]),
  );
  expect(await ada.get('spend/daily', dailySpendSchema)).toEqual({
    days: [today],
    series: [],
    previous: [0],
  });
  expect((await ada.get('context/trend', contextTrendSchema)).overall.startup).toBeNull();
  expect(await ada.get('repos', repoListSchema)).toEqual({ repos: [] });
});

describe("two people's week", () => {
  const before = NOON - 2 * DAY;
  const after = NOON + DAY;

  beforeEach(async () => {
    await ada.ship(
      chunk(session('old', [request('a', { at: before })], { startedAt: before, repo: WEB })),
      chunk(
        session('long', [request('b'), request('c', { at: after, usage: { input: 150_000 } })], {
          repo: WEB,
        }),
      ),
      chunk(session('cheap', [request('d', { model: HAIKU, usage: { input: 50_000 } })])),
    );
    await admin.ship(
      chunk(
        session('odd', [request('e', { model: 'unlisted', at: after })], {
          agent: 'newcomer',
          startedAt: after,
          repo: API,
        }),
      ),
    );
    await server.analyse();
  });

  test('the summary compares with the period before', async () => {
    expect(await ada.get(`spend/summary?${PERIOD}`, spendSummarySchema)).toMatchObject({
      current: { usd: dollars(0.8), requests: 4, unpricedRequests: 1, sessions: 3, people: 2 },
      previous: { from: '2026-06-08', to: '2026-06-09', usd: dollars(0.3), sessions: 1, people: 1 },
    });
  });

  test.each([
    ['', '2026-06-08', '2026-06-11', 5],
    ['from=2026-06-11', '2026-06-11', '2026-06-11', 2],
    ['to=2026-06-09', '2026-06-08', '2026-06-09', 1],
    ['from=2026-07-01', '2026-07-01', '2026-07-01', 0],
    ['to=2026-01-01', '2026-01-01', '2026-01-01', 0],
    [`repo=${WEB}`, '2026-06-08', '2026-06-11', 3],
    ['repo=none', '2026-06-08', '2026-06-11', 1],
    ['agent=newcomer', '2026-06-08', '2026-06-11', 1],
    [`model=${SONNET}&${PERIOD}`, '2026-06-10', '2026-06-11', 2],
  ])('"%s" covers %s to %s, and %i requests', async (query, from, to, requests) => {
    const { current } = await ada.get(`spend/summary?${query}`, spendSummarySchema);
    expect(current).toMatchObject({ from, to, requests });
  });

  test('the daily chart fills quiet days, dearest series first', async () => {
    expect(await ada.get(`spend/daily?${PERIOD}`, dailySpendSchema)).toEqual({
      days: ['2026-06-10', '2026-06-11'],
      series: [
        { name: SONNET, usd: [dollars(0.3), dollars(0.45)] },
        { name: HAIKU, usd: [dollars(0.05), 0] },
      ],
      previous: [dollars(0.3), 0],
    });
  });

  test('a breakdown shows spend without a price as unknown, and last', async () => {
    const { rows } = await ada.get(`spend/breakdown?by=repo&${PERIOD}`, spendBreakdownSchema);
    expect(rows).toMatchObject([
      { name: WEB, usd: dollars(0.75), previousUsd: dollars(0.3), sessions: 1 },
      { name: 'none', usd: dollars(0.05), previousUsd: 0 },
      { name: API, usd: null, unpricedRequests: 1, input: 100_000 },
    ]);
  });

  test('usage lists an agent that this server does not know, after those that it does', async () => {
    const { agents } = await ada.get('usage', usageReportSchema);
    expect(Object.keys(agents)).toEqual([...LISTED_DIALECTS.map(({ id }) => id), 'newcomer']);
    expect(agents.newcomer).toMatchObject({ sessions: 1, total: { usd: null, requests: 1 } });
  });

  test('the context trend goes by the day that a session started', async () => {
    const trend = await ada.get('context/trend?from=2026-06-09&to=2026-06-10', contextTrendSchema);
    const sizes = {
      sessions: 2,
      startup: { median: 75_000, p90: 95_000 },
      peak: { median: 100_000, p90: 140_000 },
    };
    expect(trend).toEqual({
      bucketDays: 1,
      overall: sizes,
      buckets: [
        { from: '2026-06-09', to: '2026-06-09', sessions: 0, startup: null, peak: null },
        { from: '2026-06-10', to: '2026-06-10', ...sizes },
      ],
    });
  });

  test('a long context trend is in weeks that end with the period', async () => {
    const { buckets } = await ada.get(
      'context/trend?from=2026-05-11&to=2026-06-16',
      contextTrendSchema,
    );
    expect([buckets[0], ...buckets.slice(-2)]).toMatchObject([
      { from: '2026-05-11', to: '2026-05-12', sessions: 0 },
      { from: '2026-06-03', to: '2026-06-09', sessions: 1 },
      { from: '2026-06-10', to: '2026-06-16', sessions: 3 },
    ]);
  });

  test('coverage tells newcomers from growth, and how much of a period has history', async () => {
    expect(await ada.get('coverage?from=2026-06-10&to=2026-06-12', coverageSchema)).toEqual({
      historyFrom: '2026-06-08',
      current: {
        from: '2026-06-10',
        to: '2026-06-12',
        coveredDays: 3,
        people: 2,
        newPeople: 1,
        newPeopleUsd: null,
        unpricedShare: 0.25,
      },
      previous: {
        from: '2026-06-07',
        to: '2026-06-09',
        coveredDays: 2,
        people: 1,
        newPeople: 1,
        newPeopleUsd: null,
        unpricedShare: 0,
      },
    });
  });

  test('what newcomers spent is told only of three or more, and never beside one other', async () => {
    const later = { at: NOON + 400 * DAY };
    const spentAfterOneMore = async (person?: Teammate) => {
      await (person ?? (await server.teammate())).ship(chunk(session('s', [request('r', later)])));
      await server.analyse();
      const { current } = await ada.get('coverage?from=2027-07-01&to=2027-07-31', coverageSchema);
      return current.newPeopleUsd;
    };
    const spent = [await spentAfterOneMore(), await spentAfterOneMore(), await spentAfterOneMore()];
    expect(spent).toEqual([null, null, dollars(0.9)]);
    expect(await spentAfterOneMore(ada)).toBeNull();
  });

  test('somebody new to a repository is not new to the team', async () => {
    const { current } = await ada.get(`coverage?${PERIOD}&repo=none`, coverageSchema);
    expect(current).toMatchObject({ people: 1, newPeople: 0 });
  });

  test('each repository has a row, also when it has gone quiet or has no price', async () => {
    const { repos } = await ada.get('repos/summary?from=2026-06-11', repoSummarySchema);
    expect(repos).toMatchObject([
      { name: WEB, usd: dollars(0.45), previousUsd: dollars(0.3), sessions: 1, cacheHitRate: 0 },
      { name: API, usd: null, previousUsd: 0, people: 1, startupContext: 100_000 },
      { name: 'none', usd: 0, previousUsd: dollars(0.05), sessions: 0, cacheHitRate: null },
    ]);
  });

  test('repositories are those of the whole team', async () => {
    const { repos } = await ada.get('repos', repoListSchema);
    expect(repos.map(({ name }) => name)).toEqual([API, WEB]);
  });

  test.each([
    ['', ['long', 'cheap', 'old']],
    ['sort=cost', ['long', 'old', 'cheap']],
    ['sort=context&limit=1&offset=1', ['old']],
    ['from=2026-06-11', ['long']],
    [`model=${HAIKU}`, ['cheap']],
    [`repo=${API}`, []],
  ])('sessions with "%s" are %j', async (query, names) => {
    expect(await sessionNames(ada, query)).toEqual(names);
  });

  test('a page of sessions counts all pages, and gives whole-session figures', async () => {
    expect(await ada.get('sessions?to=2026-06-10&limit=1', sessionListSchema)).toMatchObject({
      total: 3,
      sessions: [{ sessionId: 'long', model: SONNET, total: { usd: dollars(0.75) } }],
    });
  });

  test.each([
    [2, 2],
    [4, 3],
  ])('counting sessions to %i gives %i, and shortens no page', async (countTo, total) => {
    const list = await ada.get(`sessions?countTo=${countTo}`, sessionListSchema);
    expect([list.total, list.sessions.length]).toEqual([total, 3]);
  });
});

test('totals far above 2^31 are exact', async () => {
  const huge = { usage: { input: 999_999_999_999, cacheRead: 2 ** 31 } };
  await ada.ship(
    chunk(session('one', [request('a', huge), request('b', huge)])),
    chunk(session('two', [request('c', huge)])),
  );
  await server.analyse();
  expect((await ada.get('spend/summary', spendSummarySchema)).current).toMatchObject({
    input: 2_999_999_999_997,
    cacheRead: 3 * 2 ** 31,
  });
});

test('fractions of a cent add up', async () => {
  const crumbs = Array.from({ length: 200 }, (_, day) =>
    request(`r${day}`, { at: NOON + day * DAY, usage: { input: 1 } }),
  );
  await ada.ship(chunk(session('s', crumbs)));
  await server.analyse();
  const { current } = await ada.get('spend/summary', spendSummarySchema);
  expect(current.usd).toBeCloseTo(0.0006, 15);
});

test.each(['__proto__', 'constructor', 'NULL', `'); DROP TABLE flags; --`, '{"a\\",b}', '模型 🔥'])(
  'a model and a repository named %s stay text',
  async (name) => {
    await ada.ship(chunk(session('s', [request('a', { model: name, repo: name })])));
    await server.analyse();

    const filter = new URLSearchParams({ model: name, repo: name }).toString();
    const reply = await server.call(`GET /api/v1/usage?${filter}`, ada.readToken);
    const { agents } = (await reply.json()) as UsageReport;
    expect(Object.entries(agents['claude-code']!.models)).toMatchObject([[name, { requests: 1 }]]);
  },
);

test.each([
  ['usage?from=yesterday', /^from: must be a date/],
  ['usage?from=2026-02-30', /^from: must be a date/],
  ['usage?from=2026-06-11&to=2026-06-10', /^to: must not be before/],
  ['usage?repo=a%00b', /^repo: must not hold control/],
  ['spend/daily?by=person', /^by: /],
  ['sessions?limit=0', /^limit: /],
  ['sessions?causeName=idle', /^causeName: needs "cause"/],
  ['sessions?savingName=Bash', /^savingName: needs "saving"/],
  ['flags?minSeverity=dire', /^minSeverity: /],
  ['tools?by=person', /^by: /],
])('%s is refused, naming the parameter', async (path, message) => {
  const reply = await server.call(`GET /api/v1/${path}`, ada.readToken);
  expect(await reply.json()).toEqual({ statusCode: 400, message: expect.stringMatching(message) });
});
