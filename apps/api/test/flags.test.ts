import {
  flagListSchema,
  flagSummarySchema,
  flagTrendSchema,
  repoSummarySchema,
  sessionDetailSchema,
  sessionListSchema,
} from '@burnwhy/contract';
import { describeFlag } from '@burnwhy/detectors';
import {
  chunk,
  conversation,
  DAY,
  NOON,
  repeated,
  session,
  troubled,
  WEB,
  working,
} from './support/batches';
import { dollars } from './support/dollars';
import { type Teammate, useServer } from './support/server';

const server = useServer();
let ada: Teammate;
let ben: Teammate;
beforeAll(async () => {
  [ada, ben] = [await server.teammate(), await server.teammate()];
});

const PERIOD = 'from=2026-06-10&to=2026-06-11';

const flagsOf = async (viewer: Teammate, query = '') =>
  (await viewer.get(`flags?${query}`, flagListSchema)).flags;
const sessionsWith = async (query: string) =>
  (await ada.get(`sessions?${query}`, sessionListSchema)).sessions;
const teamCount = async (query = '') =>
  (await ben.get(`flags/summary?${PERIOD}&${query}`, flagSummarySchema)).total.count;

beforeEach(async () => {
  await ada.ship(
    troubled('loop', 'spinning', { repo: WEB }),
    troubled('error-streak', 'failing', { startedAt: NOON - DAY }),
    troubled('context-bloat', 'flooded'),
  );
  await ben.ship(troubled('loop', 'theirs'));
  await server.analyse();
});

test('flags are listed dearest first, in words, and lead to their session', async () => {
  const flags = await flagsOf(ada, PERIOD);
  const loop = flags[1]!;
  const detail = await ada.get(`sessions/${loop.session}`, sessionDetailSchema);

  expect(flags).toMatchObject([
    { kind: 'context-bloat', sessionId: 'flooded', repo: null },
    {
      kind: 'loop',
      sessionId: 'spinning',
      repo: WEB,
      turns: { first: 1, last: 6 },
      ...describeFlag(loop),
    },
  ]);
  expect(detail).toMatchObject({ flagCount: 1, flags: [{ key: loop.key, advice: loop.advice }] });
  expect(await sessionsWith('flag=loop')).toMatchObject([{ id: loop.session, partUsd: loop.usd }]);
  expect(await flagsOf(ada, 'flag=loop')).toEqual([loop]);
  expect(await ada.get(`flags?${PERIOD}&limit=1&offset=1`, flagListSchema)).toEqual({
    flags: [loop],
    total: 2,
  });
  expect((await ada.get(`flags?${PERIOD}&countTo=1`, flagListSchema)).total).toBe(1);
});

test("a flag in a subagent that the agent keeps as a session goes by that session's id", async () => {
  const records = conversation('child', repeated(6)).map((one) => ({ ...one, thread: 'scout' }));
  await ada.ship(chunk(session('parent', records, { agent: 'codex' })));
  await server.analyse();
  expect(await flagsOf(ada, 'agent=codex')).toMatchObject([
    { sessionId: 'scout', thread: 'scout' },
  ]);
});

test("the team's flags are summed by kind, by repository and by day", async () => {
  const [bloatUsd, loopUsd] = (await flagsOf(ada, PERIOD)).map(({ usd }) => usd) as [
    number,
    number,
  ];

  expect(await ada.get(`flags/summary?${PERIOD}`, flagSummarySchema)).toEqual({
    total: { count: 3, previousCount: 1, sessions: 3, usd: dollars(bloatUsd + 2 * loopUsd) },
    kinds: [
      { kind: 'context-bloat', count: 1, previousCount: 0, sessions: 1, usd: bloatUsd },
      { kind: 'loop', count: 2, previousCount: 0, sessions: 2, usd: dollars(2 * loopUsd) },
      { kind: 'error-streak', count: 0, previousCount: 1, sessions: 0, usd: 0 },
    ],
    repos: [
      { repo: null, count: 2, previousCount: 1, sessions: 2, usd: dollars(bloatUsd + loopUsd) },
      { repo: WEB, count: 1, previousCount: 0, sessions: 1, usd: loopUsd },
    ],
  });
  expect(await ada.get(`flags/trend?${PERIOD}`, flagTrendSchema)).toEqual({
    days: ['2026-06-10', '2026-06-11'],
    series: [
      { kind: 'context-bloat', count: [1, 0], usd: [bloatUsd, 0] },
      { kind: 'loop', count: [2, 0], usd: [dollars(2 * loopUsd), 0] },
    ],
    requests: [7 + 16 + 7, 0],
  });
});

test('a flag at info is counted only on request, but its session shows it', async () => {
  await ada.ship(working('slight', repeated(3), { startedAt: NOON + DAY }));
  await server.analyse();
  const [slight] = await sessionsWith('from=2026-06-11');

  expect([
    await teamCount(),
    await teamCount('minSeverity=info'),
    await teamCount('minSeverity=critical'),
  ]).toEqual([3, 4, 0]);
  expect(await flagsOf(ada, 'from=2026-06-11')).toEqual([]);
  expect(await sessionsWith('flag=loop&minSeverity=info')).toHaveLength(2);
  expect(await ada.get(`sessions/${slight!.id}`, sessionDetailSchema)).toMatchObject({
    flagCount: 0,
    flags: [{ kind: 'loop', severity: 'info' }],
  });
});

describe('a dismissed flag', () => {
  async function setDismissed(viewer: Teammate, flag: object, dismissed: boolean) {
    const body = { ...flag, dismissed };
    return (await server.call('PUT /api/v1/flags/dismissal', await viewer.browser(), body)).status;
  }

  let loop: Awaited<ReturnType<typeof flagsOf>>[number];
  beforeEach(async () => {
    loop = (await flagsOf(ada, 'flag=loop'))[0]!;
    await setDismissed(ada, loop, true);
  });

  test('leaves lists and counts unless asked for', async () => {
    expect(await flagsOf(ada, 'flag=loop')).toEqual([]);
    expect(await flagsOf(ada, 'dismissed=only')).toEqual([{ ...loop, dismissed: true }]);
    expect([await teamCount(), await teamCount('dismissed=include')]).toEqual([2, 3]);
    expect(await sessionsWith('flag=loop')).toEqual([]);
    expect((await sessionsWith('sort=flags')).at(-1)).toMatchObject({
      id: loop.session,
      flagCount: 0,
    });
    expect((await ada.get(`repos/summary?${PERIOD}`, repoSummarySchema)).repos).toMatchObject([
      { name: 'none', flags: 2 },
      { name: WEB, flags: 0 },
    ]);
  });

  test('stays dismissed as its session grows, until it is restored', async () => {
    await ada.ship(working('spinning', repeated(9), { repo: WEB }));
    await server.analyse();
    const grown = { key: loop.key, summary: expect.stringContaining('9 times') };
    expect(await flagsOf(ada, 'dismissed=only')).toMatchObject([grown]);

    expect([await setDismissed(ada, loop, true), await setDismissed(ada, loop, false)]).toEqual([
      204, 204,
    ]);
    expect(await flagsOf(ada, 'flag=loop')).toMatchObject([{ ...grown, dismissed: false }]);
  });

  test("is nobody else's to restore, and an unknown one cannot be dismissed", async () => {
    expect(await setDismissed(ben, loop, false)).toBe(404);
    expect(await setDismissed(ada, { ...loop, key: 'loop:unheard-of' }, true)).toBe(404);
    expect(await flagsOf(ada, 'dismissed=only')).toHaveLength(1);
  });
});
