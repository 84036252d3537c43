import { existsSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ClaudeLog } from '../../../fixtures/testing/claude-log';
import { Laptop } from '../../../test/support/laptop';
import { writeHome } from '../../../fixtures/testing/log';
import { scratchDir } from '../../../test/support/scratch';
import { recordsIn, StandInServer, type Reply } from './testing/stand-in-server';

/** Each response gives a reply and a request. */
function sessionOf(responses: number, name = 'session') {
  const log = new ClaudeLog(name);
  for (let index = 0; index < responses; index++) log.response(`${name}${index}x`, [1, 1]);
  return log;
}

let server: StandInServer;
beforeEach(async () => {
  server = await StandInServer.start();
});
afterEach(() => server.stop());

const connected = (...logs: ClaudeLog[]) => new Laptop(...logs).connect(server.url);
const distinctKeys = () => new Set(server.records.map(({ key }) => key)).size;

describe('sync', () => {
  test('sends a long transcript in bounded batches, and only the last says it is whole', async () => {
    await (await connected(sessionOf(1200))).output('sync');
    const chunks = server.acknowledged.flatMap(({ sources }) => sources);
    expect(chunks.map(({ complete }) => complete)).toEqual([false, false, true]);
    expect(server.acknowledged.map((batch) => recordsIn(batch).length)).toEqual([1000, 1000, 400]);
  });

  test('sends nothing twice, and of a grown file only what is new', async () => {
    const laptop = await connected(sessionOf(2));
    await laptop.output('sync');
    expect(await laptop.output('sync')).toBe('Nothing new to ship.\n');

    laptop.write(sessionOf(3));
    expect(await laptop.output('sync')).toBe('Shipped 2 records from 1 transcript.\n');
    expect([server.records.length, distinctKeys()]).toEqual([6, 6]);
  });

  test('sends a file again that was edited in the middle without growing', async () => {
    const log = sessionOf(30);
    const laptop = await connected(log);
    await laptop.output('sync');
    laptop.write({ path: log.path, text: log.text.replace('session15x', 'sessionXXx') });
    await laptop.output('sync');
    expect(distinctKeys()).toBe(61);
  });

  test('sends everything again to a database that has not seen it', async () => {
    const laptop = await connected(sessionOf(2));
    await laptop.output('sync');
    server.policy = { ...server.policy, destination: 'second-database' };
    expect(await laptop.output('sync')).toContain('4 records');
  });

  test('sends everything again when asked to', async () => {
    const laptop = await connected(sessionOf(2));
    await laptop.output('sync');
    expect(await laptop.output('sync', '--all')).toContain('4 records');
  });

  test('does not call a source whole once a record of it was rejected', async () => {
    const rejected = [{ source: 0, session: 0, record: 0, reason: 'kind: unknown' }];
    server.replyWith({ status: 200, body: { accepted: 999, rejected } });
    await (await connected(sessionOf(600))).output('sync');
    expect(server.acknowledged).toMatchObject([{ sources: [{ complete: false }] }]);
  });

  test('replays a source whose checkpoint is damaged', async () => {
    const laptop = await connected(sessionOf(2));
    await laptop.output('sync');
    const folder = join(laptop.burnwhyHome, 'state/checkpoints');
    for (const name of readdirSync(folder)) writeFileSync(join(folder, name), '{"format":1,"de');
    expect(await laptop.output('sync')).toContain('4 records');
  });

  test('sends no more of a further home once that is removed', async () => {
    const laptop = await connected();
    const home = scratchDir();
    writeHome(home, [sessionOf(1200)]);
    await laptop.output('homes', 'add', home);
    server.replyTo = () => {
      rmSync(join(laptop.burnwhyHome, 'homes.json'), { force: true });
      return undefined;
    };
    await laptop.output('sync');
    expect(server.records).toHaveLength(1000);
  });

  test('clears away the writes of a killed process, but none that may be under way', async () => {
    const laptop = await connected(sessionOf(1));
    const names = ['checkpoints/a.json.7.tmp', 'receipt.json.7.tmp', 'receipt.json.8.tmp'];
    const state = join(laptop.burnwhyHome, 'state');
    writeHome(
      state,
      names.map((path) => ({ path, text: '{' })),
    );
    for (const name of names.slice(0, 2)) utimesSync(join(state, name), 1000, 1000);
    await laptop.output('sync');
    expect(names.filter((name) => existsSync(join(state, name)))).toEqual(['receipt.json.8.tmp']);
  });

  test('that is killed before an acknowledgement goes on from the last one', async () => {
    const laptop = await connected(sessionOf(1200));
    const first = laptop.spawn('sync');
    server.replyTo = () => {
      if (server.attempts !== 2) return undefined;
      void first.stop('SIGKILL');
      return 'hang-up';
    };
    await first.outcome;
    await laptop.output('sync');
    expect([server.records.length, distinctKeys()]).toEqual([2400, 2400]);
  });
});

describe('a reply that is not an acknowledgement', () => {
  test.each<[string, Reply]>([
    ['408', { status: 408 }],
    ['429', { status: 429, headers: { 'retry-after': '1' } }],
    ['503', { status: 503 }],
    ['a dropped connection', 'hang-up'],
    ["a captive portal's page", { status: 200, body: '<h1>Accept the terms</h1>' }],
    ['a redirect', { status: 307, headers: { location: '/elsewhere' } }],
  ])('%s is retried', async (_, reply) => {
    server.replyWith(reply);
    await (await connected(sessionOf(2))).output('sync');
    expect([server.attempts, server.records.length]).toEqual([2, 4]);
    expect(server.wire).not.toContain('/elsewhere');
  });

  test.each<[string, Reply, RegExp]>([
    [
      '400',
      { status: 400, body: { statusCode: 400, message: 'Format 1 is gone' } },
      /gone.*update/,
    ],
    ['401', { status: 401 }, /valid token/],
    ['403', { status: 403 }, /valid token/],
    ['404', { status: 404 }, /server's address/],
    ['a long Retry-After', { status: 429, headers: { 'retry-after': '3600' } }, /429/],
  ])('%s holds the position and is reported', async (_, reply, message) => {
    server.replyWith(reply);
    const laptop = await connected(sessionOf(2));
    expect(await laptop.run('sync')).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(message),
    });
    expect(server.attempts).toBe(1);

    await laptop.output('sync');
    expect(server.records).toHaveLength(4);
  });

  test('status shows the problem until a sync gets through', async () => {
    server.replyWith({ status: 401 });
    const laptop = await connected(sessionOf(2));
    await laptop.run('sync');
    expect(await laptop.status()).toMatchObject({
      problem: expect.stringMatching(/valid token/),
      agents: expect.arrayContaining([expect.objectContaining({ pendingSources: 1 })]),
    });

    await laptop.output('sync');
    expect(await laptop.status()).toMatchObject({ problem: null });
  });

  test('an outage ends a sync with status 1, naming the cause', async () => {
    const laptop = await connected(sessionOf(1));
    server.stop();
    expect(await laptop.run('sync', '--retry-for', '0')).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/Cannot reach .*ECONNREFUSED.*Nothing is lost/),
    });
  });

  test('413 halves the batch, and sets aside only a record that is too large alone', async () => {
    const log = sessionOf(9).response('huge', [1, 1], { model: 'huge' });
    server.replyTo = (batch) => {
      const tooLarge = recordsIn(batch).length > 3 || JSON.stringify(batch).includes('huge');
      return tooLarge ? { status: 413 } : undefined;
    };
    const laptop = await connected(log, sessionOf(2, 'other'));
    expect(await laptop.json('sync')).toMatchObject({ sources: 2, records: 23, rejected: 1 });
    expect([server.records.length, distinctKeys()]).toEqual([23, 23]);
  });

  test('413 does not let the second half call a source whole that lost a record in the first', async () => {
    const log = new ClaudeLog('session').response('huge', [1, 1], { model: 'huge' });
    for (const name of ['a', 'b', 'c']) log.response(name, [1, 1]);
    server.replyTo = (batch) =>
      JSON.stringify(batch).includes('huge') ? { status: 413 } : undefined;
    expect(await (await connected(log)).json('sync')).toMatchObject({ records: 7, rejected: 1 });
    const chunks = server.acknowledged.flatMap(({ sources }) => sources);
    expect(chunks.filter(({ complete }) => complete)).toEqual([]);
  });

  test('413 for everything loses nothing', async () => {
    server.replyTo = () => ({ status: 413 });
    const laptop = await connected(sessionOf(2));
    expect((await laptop.run('sync')).code).toBe(1);
    server.replyWith();
    expect(await laptop.json('sync')).toMatchObject({ records: 4, rejected: 0 });
  });
});

test('a rejected record is set aside with its reason, counted, and not sent again', async () => {
  const rejected = [{ source: 0, session: 0, record: 1, reason: 'usage.input: too big' }];
  server.replyWith({ status: 200, body: { accepted: 3, rejected } });
  const laptop = await connected(sessionOf(2));
  await laptop.output('sync');

  const setAside = readFileSync(join(laptop.burnwhyHome, 'state/rejected.jsonl'), 'utf8');
  expect(JSON.parse(setAside)).toMatchObject({
    record: { kind: 'request' },
    reason: rejected[0]?.reason,
  });
  expect((await laptop.run('doctor')).stdout).toMatch(/warning +It rejected 1 record/);
  expect((await laptop.status()).agents[0]).toMatchObject({
    rejectedRecords: 1,
    pendingSources: 0,
  });
});

describe('run', () => {
  test('ships what is written while it runs, alone, and stops cleanly', async () => {
    const laptop = await connected(sessionOf(1));
    const running = laptop.spawn('run');
    await running.printed(/Shipped 2 records/);
    expect(await laptop.status()).toMatchObject({ running: true });
    expect(await laptop.run('sync')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('already'),
    });

    laptop.write(sessionOf(3));
    await running.printed(/Shipped 4 records/);
    expect(await running.stop('SIGINT')).toMatchObject({ code: 0, stderr: '' });
  });

  test('leaves no lock behind when it is killed', async () => {
    const laptop = await connected(sessionOf(1));
    const running = laptop.spawn('run');
    await running.printed(/Shipping to/);
    await running.stop('SIGKILL');
    expect((await laptop.run('sync')).code).toBe(0);
  });

  test('outlasts an outage, and says so once', async () => {
    server.replyWith({ status: 503 }, { status: 503 });
    const running = (await connected(sessionOf(1))).spawn('run');
    await running.printed(/Shipped 2 records/);
    expect((await running.stop()).stderr.match(/503/g)).toHaveLength(1);
  });
});
