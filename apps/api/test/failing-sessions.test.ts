import { healthReportSchema, serverStatusSchema, spendSummarySchema } from '@burnwhy/contract';
import { EventEmitter, once } from 'node:events';
import { holdLock } from '../../../test/support/hold-lock';
import { AlertsRepository } from '../src/alerts/alerts.repository';
import { AnalysisService } from '../src/analysis/analysis.service';
import { BacklogRepository } from '../src/analysis/backlog.repository';
import { BasisService } from '../src/analysis/basis.service';
import { SLICE_ROWS } from '../src/analysis/evidence.repository';
import { FactsRepository } from '../src/analysis/facts.repository';
import { FailuresRepository, MAX_ATTEMPTS } from '../src/analysis/failures.repository';
import { Sweeper } from '../src/analysis/sweeper';
import { Queries } from '../src/database/database';
import { sql } from '../src/database/sql';
import { AnalysisQueue } from '../src/queue/analysis.queue';
import { chunk, keyOf, prompt, request, session } from './support/batches';
import { type Teammate, useServer } from './support/server';

const server = useServer();
let dev: Teammate;

// Nothing is analysed here unless a test asks for it.
beforeAll(async () => {
  dev = await server.teammate();
  await server.app.get(Sweeper).onModuleDestroy();
});
beforeEach(() => jest.spyOn(server.app.get(AnalysisQueue), 'hurry').mockImplementation());
afterEach(() => jest.restoreAllMocks());

const ship = (name: string, requestName = name) =>
  dev.ship(chunk(session(name, [request(requestName)])));
const status = () => dev.get('status', serverStatusSchema);
const requests = async () => (await dev.get('spend/summary', spendSummarySchema)).current.requests;
const setAsideFor = async (viewer: Teammate) =>
  (await viewer.get('health', healthReportSchema)).setAside;

const endWaits = () => server.sql(`UPDATE sessions SET not_before = now() - interval '1 second'`);
const sweep = () => server.app.get(Sweeper).sweep(new AbortController().signal);
const sweepNow = () => endWaits().then(sweep);

describe('a session whose analysis always fails', () => {
  const repair = () =>
    server.sql(`
      UPDATE requests SET detail = (SELECT detail FROM requests WHERE key = '${keyOf('sound')}')`);

  beforeEach(async () => {
    await ship('broken');
    await ship('sound');
    await server.sql(`UPDATE requests SET detail = '{}' WHERE key = '${keyOf('broken')}'`);
    for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
      await sweepNow();
    }
  });

  test('is set aside, holds up no other, and is named only to those who may see it', async () => {
    expect(await status()).toMatchObject({ pendingSessions: 0, setAsideSessions: 1 });
    expect(await requests()).toBe(1);
    expect(await setAsideFor(dev)).toEqual({
      count: 1,
      visible: [
        {
          agent: 'claude-code',
          sessionId: 'broken',
          reason: expect.stringMatching(/^Stored data is invalid: usage/),
        },
      ],
    });
    expect(await setAsideFor(await server.teammate('admin'))).toEqual({ count: 1, visible: [] });
  });

  test('gets one more attempt whenever it grows', async () => {
    await ship('broken', 'second');
    await sweepNow();
    expect(await status()).toMatchObject({ pendingSessions: 0, setAsideSessions: 1 });

    await repair();
    await ship('broken', 'third');
    await sweepNow();
    expect(await status()).toMatchObject({ pendingSessions: 0, setAsideSessions: 0 });
    expect(await requests()).toBe(4);
  });

  test('is tried again after an upgrade, and not after a restart', async () => {
    const failures = server.app.get(FailuresRepository);
    const [team] = await server.sql('SELECT worker_version FROM team');
    await repair();

    await failures.retryIfUpgradedTo(String(team!.worker_version));
    await sweepNow();
    expect(await requests()).toBe(1);

    await failures.retryIfUpgradedTo('the next');
    await sweep();
    expect(await requests()).toBe(2);
  });
});

describe('a worker that dies with a session', () => {
  test('leaves it alone until its lease ends, and alerts wait for it', async () => {
    await ship('taken');
    await server.sql(`UPDATE sessions SET received_at = now() - interval '1 hour'`);
    await server.app.get(BacklogRepository).lease(1);

    await sweep();
    expect(await dev.pending()).toBe(1);
    expect(await server.app.get(AlertsRepository).isReceivingHistory()).toBe(true);

    await sweepNow();
    expect(await requests()).toBe(1);
  });

  test('each time has it set aside', async () => {
    const backlog = server.app.get(BacklogRepository);
    await ship('fatal');
    await backlog.lease(1);
    for (let attempt = 2; attempt <= MAX_ATTEMPTS; attempt++) {
      await endWaits();
      expect(await backlog.leaseRetry()).toHaveLength(1);
    }

    await sweepNow();

    expect((await setAsideFor(dev)).visible).toMatchObject([
      { sessionId: 'fatal', reason: expect.stringContaining('worker stopped') },
    ]);
  });
});

test('a session that fails once is tried again, after a pause', async () => {
  await ship('unlucky');
  jest
    .spyOn(server.app.get(FactsRepository), 'replaceUnlessLocked')
    .mockRejectedValueOnce(new Error('Oops'));

  await sweepNow();
  expect(await status()).toMatchObject({ pendingSessions: 1, setAsideSessions: 0 });

  await sweepNow();
  expect(await requests()).toBe(1);
});

test('sessions that are analysed together wait for a locked one only after the rest are written', async () => {
  await ship('locked');
  await ship('free');
  await endWaits();
  const ids = await server.app.get(BacklogRepository).lease();
  const basis = (await server.app.get(BasisService).current())!;
  const lock = await holdLock(
    server.databaseUrl,
    `SELECT FROM sessions WHERE key = '${keyOf('locked')}' FOR UPDATE`,
  );

  const analysing = server.app.get(AnalysisService).analyse(ids, basis);
  await lock.untilBlocking();
  expect(await requests()).toBe(1);

  await lock.release();
  await analysing;
  expect(await requests()).toBe(2);
});

test('a session is analysed whole, in however many slices it is read', async () => {
  const names = Array.from({ length: SLICE_ROWS + 1 }, (_, index) => `step-${index}`);
  const steps = names.map((name) => request(name));
  const prompts = names.map((name) => prompt(`ask-${name}`));
  await dev.ship(chunk(session('first', [...prompts, ...steps])));
  await dev.ship(chunk(session('second', steps)));

  await sweepNow();

  expect(await requests()).toBe(names.length);
  expect(await server.sql('SELECT max(prompts) FROM session_facts')).toEqual([
    { max: names.length },
  ]);
});

test('a large session is leased alone', async () => {
  for (const name of ['before', 'large', 'after']) await ship(name);
  await server.sql(`UPDATE sessions SET size_bound = 100000 WHERE key = '${keyOf('large')}'`);
  const lease = () => server.app.get(BacklogRepository).lease();

  const leases = [await lease(), await lease(), await lease()];

  expect(leases.map(({ length }) => length)).toEqual([1, 1, 1]);
});

test('a full database disk is never held against a session', async () => {
  await ship('innocent');
  await server.sql(`
    CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
    CREATE TRIGGER no_room BEFORE INSERT ON usage_facts EXECUTE FUNCTION no_room()`);
  for (let attempt = 0; attempt <= MAX_ATTEMPTS; attempt++) {
    await expect(sweepNow()).rejects.toThrow('disk_full');
  }
  await server.sql('DROP FUNCTION no_room CASCADE');

  await sweepNow();

  expect(await requests()).toBe(1);
});

test.each([
  ['an analysis', 'DELETE FROM session_facts', sweepNow],
  ['a batch', 'INSERT INTO requests', () => ship('shared', 'second').catch(() => undefined)],
])(
  '%s that freezes while it holds locks is ended, and ingest goes on',
  async (_, statement, begin) => {
    await ship('shared');
    const run = Reflect.get(Queries.prototype, 'run');
    const events = new EventEmitter();
    const spy = jest.spyOn(Queries.prototype, 'run');
    spy.mockImplementation(async function (this: Queries, query) {
      const count = await run.call(this, query);
      if (!query.text.includes(statement)) return count;
      spy.mockRestore();
      const { patience } = await this.row<{ patience: string }>(
        sql`SELECT current_setting('idle_in_transaction_session_timeout') AS patience`,
      );
      // The test does not sit that time out.
      await this.run(sql`SET LOCAL idle_in_transaction_session_timeout = '50ms'`);
      events.emit('frozen', patience);
      return once(events, 'thaw').then(() => count);
    });
    const stalled = begin();
    expect(await once(events, 'frozen')).toEqual(['30s']);

    await ship('shared', 'second');
    await sweepNow();
    events.emit('thaw');
    await stalled;

    expect(await requests()).toBe(2);
    expect(await server.sql('SELECT failures, last_error FROM sessions')).toEqual([
      { failures: 0, last_error: null },
    ]);
  },
);
