import { fileHistorySchema, type SearchHit, searchResultSchema } from '@burnwhy/contract';
import type { Child } from '../../../test/support/child';
import { TextBackfill } from '../src/search/text-backfill';
import { HOSTILE, searchableLaptop } from './support/searchable-home';
import { serve, type Teammate, type TestServer } from './support/server';

const laptop = searchableLaptop();
let server: TestServer;
let dev: Teammate;
let viewer: Child;
let viewerLink: URL;

const WHOLE = { perSession: '100' };
const routeOf = (name: string, params: Record<string, string>) =>
  `${name}?${new URLSearchParams(params).toString()}`;
const search = (q: string, page: Record<string, string> = WHOLE) =>
  dev.get(routeOf('search', { q, ...page }), searchResultSchema);

/** The viewer searches as `burnwhy search` does, and one process answers every query. */
async function onLaptop(route: string): Promise<unknown> {
  const headers = { authorization: viewerLink.hash.replace('#secret=', 'Bearer ') };
  return (await fetch(`${viewerLink.origin}/api/v1/${route}`, { headers })).json();
}

/** Snippets are left out, since the server's text has no absolute paths. */
function placesOf({ count, total, sessions }: Awaited<ReturnType<typeof search>>) {
  const hits = sessions.flatMap(({ sessionId, hits }) =>
    hits.map(({ snippet, ...place }) => ({ sessionId, ...place })),
  );
  return { count, usd: total.usd?.toFixed(6), hits };
}

beforeAll(async () => {
  server = await serve();
  dev = await server.teammate();
  await laptop.connect(server.url, dev.shipToken.authorization.replace('Bearer ', ''));
  await laptop.output('config', 'set', 'sharing', 'text');
  await laptop.output('sync');
  await server.analyse();
  viewer = laptop.spawn('open', '--no-browser', '--port', '0');
  viewerLink = new URL(await viewer.printed(/http:\S+(?=\n)/));
});

afterAll(async () => {
  await viewer.stop();
  await server.stop();
});

/** What the fork copied is found in both sessions. */
const twice = (...places: string[]) =>
  ['fork', 'press'].flatMap((name) => places.map((place) => `${name} ${place}`));

const CASES: [query: string, hits: string[]][] = [
  ['harvestdate', twice('1 prompt')],
  ['max_crates', twice('1 call')],
  ['std::chrono', twice('1 prompt')],
  ['press/cider-m', twice('1 call')],
  ['週次', twice('4 prompt')],
  ['穫', twice('4 prompt')],
  ['レポートを週次に', twice('4 prompt')],
  ['次週', []],
  ['école', twice('2 result')],
  ['7:', ['1', '2', '3', '4', '5', '6'].map((turn) => `stuck ${turn} result`)],
  ['refused connection', ['stuck 1 prompt', ...twice('2 result')]],
  ['"connection refused"', twice('2 result')],
  ['perry medlars', []],
  ['kind:thinking', twice('4 thinking')],
  ['kind:result tool:edit', twice('1 result')],
  ['tool:edit tool:bash', twice('1 call', '2 call')],
  ['server:tracker', twice('3 call')],
  ['cmd:"--grep ripe"', twice('2 call')],
  ['path:./src/press', twice('1 call')],
  ['is:error', ['parent 1 call', ...twice('2 call')]],
  ['apples agent:codex', ['parent 1 result']],
  ['model:opus kind:reply', twice('4 reply')],
  ['repo:grove/orchard branch:mai', ['parent 1 prompt']],
  ['flag:loop', ['stuck 1 flag']],
  ['flag:loop refused', ['stuck 1 prompt']],
  ['kind:prompt after:2026-03-03 before:2026-03-03', ['fork 5 prompt']],
  ['100%', twice('4 reply')],
  ['1%0', []],
  ['a_b', twice('4 reply')],
  ['m_dlars', []],
  [String.raw`\d+ {x,y} $1`, twice('4 reply')],
  [`"'); DROP TABLE texts;--"`, twice('4 reply')],
  [`tool:' server:\\ path:% cmd:_ repo:{ branch:$1 model:'`, []],
];

test.each(CASES)('the server and the laptop find the same for %s', async (q, expected) => {
  const served = placesOf(await search(q));
  const local = searchResultSchema.parse(await onLaptop(routeOf('search', { q, ...WHOLE })));

  expect(served.hits.map((hit) => `${hit.sessionId} ${hit.turn} ${hit.kind}`)).toEqual(expected);
  expect(served).toEqual(placesOf(local));
});

test('`burnwhy search` gives the same snippets and cost', async () => {
  const local = await laptop.json<{ hits: SearchHit[]; total: { usd: number } }>('search', '100%');
  const { sessions, total } = await search('100%');
  const served = sessions.flatMap(({ hits }) => hits);

  expect(served).toMatchObject([
    { snippet: HOSTILE, inherited: true },
    { snippet: HOSTILE, inherited: false },
  ]);
  expect(local.hits).toMatchObject(served);
  expect(total.usd).toBeCloseTo(local.total.usd, 8);
});

test("a file's history leaves out what a fork copied", async () => {
  const route = routeOf('file-history', { path: 'CIDER-MILL' });
  const touches = [{ turn: 1, tool: 'Edit', access: 'edit', path: 'src/press/cider-mill.ts' }];
  const expected = { count: 1, sessions: [{ sessionId: 'press', touches }] };
  expect(await dev.get(route, fileHistorySchema)).toMatchObject(expected);
  expect(await onLaptop(route)).toMatchObject(expected);
});

test('a page holds some sessions and hits, and the totals of all', async () => {
  const all = await search('kind:prompt');
  const page = await search('kind:prompt', { limit: '1', offset: '2', perSession: '2' });
  expect(page).toMatchObject({
    count: 4,
    total: all.total,
    sessions: [{ sessionId: 'fork', more: true, hits: all.sessions[2]!.hits.slice(0, 2) }],
  });
  expect(await search('kind:prompt', { session: page.sessions[0]!.id })).toMatchObject({
    count: 1,
    sessions: [{ sessionId: 'fork', more: false }],
  });
});

test.each([
  ['"open', 'never closed'],
  ['kind:poem', 'kind:poem is not known'],
  ['agent:claude', 'agent:claude is not known'],
  ['after:2026-02-30', 'after:2026-02-30'],
  ['tool:', 'needs a value'],
  ['a\0b', 'NUL'],
  ['x'.repeat(1001), 'at most 1000'],
])('a query that is not understood says why (%#)', async (q, reason) => {
  const reply = await server.call(`GET /api/v1/${routeOf('search', { q })}`, dev.readToken);
  expect(await reply.json()).toEqual({ statusCode: 400, message: expect.stringContaining(reason) });
});

test('text that was stored before there was an index is found once it is indexed', async () => {
  const before = await search('週次');
  await server.sql(`UPDATE texts SET ref = DEFAULT, folded = DEFAULT, grams = DEFAULT`);
  await server.app.get(TextBackfill).catchUp(new AbortController().signal);
  expect(await search('週次')).toEqual(before);
});
