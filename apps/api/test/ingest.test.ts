import { sessionListSchema, usageReportSchema } from '@burnwhy/contract';
import { chunk, keyOf, NOON, prompt, request, session } from './support/batches';
import { type Teammate, useServer } from './support/server';

const server = useServer();
let dev: Teammate;
beforeAll(async () => void (dev = await server.teammate()));

async function usage() {
  await server.analyse();
  const { sessions, total } = (await dev.get('usage', usageReportSchema)).agents['claude-code']!;
  return { sessions, ...total };
}

/** For each session, the requests that it pays for and those that it inherited. */
async function bills() {
  await server.analyse();
  const { sessions } = await dev.get('sessions', sessionListSchema);
  return Object.fromEntries(
    sessions.map((each) => [each.sessionId, [each.total.requests, each.inheritedRequests]]),
  );
}

async function revisions() {
  const rows = await server.sql(`SELECT header->>'nativeId' AS name, revision FROM sessions`);
  return Object.fromEntries(rows.map(({ name, revision }) => [name as string, revision]));
}

describe('sending again', () => {
  const early = request('a', { usage: { output: 5 } });
  const late = request('a', { at: NOON + 900, usage: { output: 80 }, stopReason: 'end_turn' });

  test('writes no record and raises no revision', async () => {
    const source = chunk(session('s', [prompt('p'), early, late]), { retractions: [keyOf('x')] });
    const writes = () => server.sql('SELECT xmin FROM records UNION ALL SELECT xmin FROM requests');
    await dev.ship(source);
    const first = await writes();

    expect(await dev.ship(source, source)).toEqual({ accepted: 6, rejected: [] });

    expect(await writes()).toEqual(first);
    expect(await revisions()).toEqual({ s: 1 });
  });

  test.each([
    ['last', [early, late]],
    ['first', [late, early]],
  ])('keeps the fuller snapshot of a request when it comes %s', async (_, snapshots) => {
    for (const snapshot of snapshots) await dev.ship(chunk(session('s', [snapshot])));
    expect(await usage()).toMatchObject({ requests: 1, output: 80 });
    expect(await server.sql('SELECT at FROM requests')).toEqual([{ at: String(NOON) }]);
  });

  test('replaces any other record', async () => {
    await dev.ship(chunk(session('s', [prompt('p', { chars: 9, images: 1 })])));
    await dev.ship(chunk(session('s', [prompt('p', { chars: 7 })])));
    expect(await server.sql('SELECT detail FROM records')).toEqual([
      { detail: { origin: 'human', chars: 7 } },
    ]);
    expect(await revisions()).toEqual({ s: 2 });
  });

  test('from a second device, whose fingerprints differ, changes no total', async () => {
    const onDevice = (name: string, storedAt: number) =>
      chunk(session('s', [prompt('p', { mentions: [keyOf(name)] }), late], { storedAt }));
    await dev.ship(onDevice('laptop', NOON));
    const first = await usage();

    await dev.ship(onDevice('desktop', NOON + 5000));

    expect(await usage()).toEqual(first);
    expect(first).toMatchObject({ sessions: 1, requests: 1 });
  });

  test("as another person leaves the first person's data alone", async () => {
    const source = chunk(session('s', [request('a')]));
    await dev.ship(source);
    await (await server.teammate()).ship({ ...source, retractions: [keyOf('a')] });
    expect(await bills()).toEqual({ s: [1, 0] });
    expect(await usage()).toMatchObject({ sessions: 2, requests: 1 });
  });
});

test("a subagent's file adds to its session, even when it arrives first", async () => {
  const child = session('s', [request('b', { thread: 'helper' })], { startedAt: NOON + 60_000 });
  await dev.ship(chunk(child, { key: keyOf('subagent-file') }));
  await dev.ship(chunk(session('s', [request('a')], { repo: 'example.com/acme/web' })));
  await server.analyse();

  expect((await dev.get('sessions', sessionListSchema)).sessions).toMatchObject([
    {
      repo: 'example.com/acme/web',
      startedAt: new Date(NOON).toISOString(),
      subagents: 1,
      total: { requests: 2 },
    },
  ]);
});

describe('a fork', () => {
  const shared = [request('a'), request('b', { seq: 1 })];
  const own = request('c', { at: NOON + 60_000 });
  const origin = chunk(session('origin', shared));
  const fork = chunk(session('fork', [...shared, own], { forkedFrom: keyOf('origin') }));

  test('that arrives after its origin pays only for what it added', async () => {
    await dev.ship(origin);
    await server.analyse();
    await dev.ship(fork);
    expect(await bills()).toEqual({ origin: [2, 0], fork: [1, 2] });
  });

  test('that arrives first pays for everything, until its origin comes', async () => {
    await dev.ship(fork);
    expect(await bills()).toEqual({ fork: [3, 0] });
    await dev.ship(origin);
    expect(await bills()).toEqual({ origin: [2, 0], fork: [1, 2] });
  });

  test('and its origin see each other when they arrive at the same moment', async () => {
    const pairs = Array.from({ length: 9 }, (_, index) =>
      ['origin', 'fork'].map((name) => chunk(session(`${name}${index}`, [request(`r${index}`)]))),
    );
    await Promise.all(pairs.flat().map((source) => dev.ship(source)));

    // Whichever came second raised the revision of the first.
    const raised = Object.values(await revisions()).filter((revision) => revision === 2);
    expect(raised).toHaveLength(9);
    expect(await usage()).toMatchObject({ sessions: 18, requests: 9 });
  });

  test('stops paying when it turns out to be the later session', async () => {
    await dev.ship(chunk(session('one', shared)), chunk(session('two', shared)));
    expect(await bills()).toEqual({ one: [2, 0], two: [0, 2] });

    await dev.ship(chunk(session('two', [], { startedAt: NOON - 1000 })));

    expect(await bills()).toEqual({ one: [0, 2], two: [2, 0] });
  });

  test("completes its origin's bill with a fuller snapshot", async () => {
    await dev.ship(origin, fork);
    await server.analyse();
    await dev.ship({
      ...fork,
      sessions: [session('fork', [request('a', { usage: { output: 70 } })])],
    });
    expect(await usage()).toMatchObject({ requests: 3, output: 70 });
  });

  test('that only adds requests of its own leaves its origin alone', async () => {
    await dev.ship(origin, fork);
    await dev.ship({ ...fork, sessions: [session('fork', [request('d')])] });
    expect(await revisions()).toEqual({ origin: 1, fork: 2 });
  });
});

test('overlapping batches in opposite orders all succeed', async () => {
  const sources = Array.from({ length: 30 }, (_, index) =>
    chunk(session(`s${index}`, [request(`r${index}`), request('common')])),
  );
  await Promise.all(
    [sources, sources.toReversed(), sources, sources.toReversed()].map((all) => dev.ship(...all)),
  );
  expect(await usage()).toMatchObject({ sessions: 30, requests: 31 });
});

describe('a retracted request', () => {
  const claiming = chunk(session('claiming', [request('a'), request('b')]));
  const retracting = chunk(session('other', []), { retractions: [keyOf('a'), keyOf('a')] });

  test.each([
    ['after', [claiming, retracting, claiming]],
    ['before', [retracting, claiming]],
  ])('is not billed when another source retracts it %s it came', async (_, sources) => {
    for (const source of sources) {
      await dev.ship(source);
      await server.analyse();
    }
    expect(await usage()).toMatchObject({ requests: 1 });
  });
});

describe('a higher adapter version', () => {
  const old = chunk(session('s', [prompt('p'), request('kept'), request('phantom')]));
  const corrected = request('kept', { usage: { input: 7 } });
  const resent = chunk(session('s', [corrected]), { adapterVersion: 2 });

  test('wins even with a lower count, and drops the rest once it has arrived whole', async () => {
    await dev.ship(old);
    await dev.ship({ ...resent, complete: false });
    expect(await usage()).toMatchObject({ requests: 2, input: 100_007 });

    await dev.ship({ ...resent, sessions: [] });

    expect(await usage()).toMatchObject({ requests: 1, input: 7 });
    expect(await server.sql('SELECT FROM records')).toEqual([]);
  });

  test.each([
    ['in a later batch', [[resent], [old]]],
    ['in the same batch', [[resent, old]]],
    ['earlier in the same batch', [[old, resent]]],
  ])('is not undone by a lower one %s', async (_, batches) => {
    for (const batch of batches) expect((await dev.ship(...batch)).rejected).toEqual([]);
    expect(await usage()).toMatchObject({ requests: 1, input: 7 });
  });

  test('deletes nothing while one of its own records is rejected', async () => {
    await dev.ship(old);
    const invalid = request('phantom', { usage: { input: -1 } });
    await dev.ship(chunk(session('s', [corrected, invalid]), { adapterVersion: 2 }));
    expect(await usage()).toMatchObject({ requests: 2, input: 100_007 });
  });

  test('takes back a retraction that it no longer makes', async () => {
    await dev.ship({ ...old, retractions: [keyOf('phantom')] });
    expect(await usage()).toMatchObject({ requests: 1 });
    await dev.ship({ ...old, adapterVersion: 2 });
    expect(await usage()).toMatchObject({ requests: 2 });
  });

  test('that says the same keeps every row and raises no revision', async () => {
    await dev.ship(old);
    await dev.ship({ ...old, adapterVersion: 2 });
    expect(await revisions()).toEqual({ s: 1 });
    expect(await usage()).toMatchObject({ requests: 2 });
  });

  test("leaves the rows of a session's other sources", async () => {
    const vanished = session('s', [request('sub', { thread: 'helper' })]);
    await dev.ship(old, chunk(vanished, { key: keyOf('vanished') }));
    await dev.ship(resent);
    expect(await usage()).toMatchObject({ requests: 2, input: 100_007 });
  });

  test('hands a dropped request on to the other session that claims it', async () => {
    await dev.ship(old, chunk(session('later', [request('phantom')], { startedAt: NOON + 1 })));
    expect(await bills()).toEqual({ s: [2, 0], later: [0, 1] });
    await dev.ship(resent);
    expect(await bills()).toEqual({ s: [1, 0], later: [1, 0] });
  });

  test('removes a session that it no longer finds', async () => {
    await dev.ship(old);
    await server.analyse();
    await dev.ship({ ...resent, sessions: [session('renamed', [corrected])] });
    expect(await bills()).toEqual({ renamed: [1, 0] });
  });
});
