import { flagListSchema, usageReportSchema } from '@burnwhy/contract';
import { eventually } from '../../../test/support/eventually';
import { createDatabase } from '../../../test/support/postgres';
import { createRedis, describeWithRedis, withRedis } from '../../../test/support/redis';
import { scratchDir } from '../../../test/support/scratch';
import { startRedis } from '../../../test/support/services';
import { BacklogRepository } from '../src/analysis/backlog.repository';
import { Sweeper } from '../src/analysis/sweeper';
import { chunk, request, session, troubled } from './support/batches';
import { breakerFor } from './support/breaker';
import { serve, type Teammate, type TestServer } from './support/server';

const cleanUps: (() => Promise<unknown>)[] = [];
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

async function start(env: Record<string, string> = {}) {
  const server = await serve({ env });
  cleanUps.push(server.stop);
  return { server, dev: await server.teammate() };
}

/** Only a session that is being worked in gets a job. */
const justNow = (name: string) => request(name, { at: Date.now() });

const stopSweeping = (server: TestServer) => server.app.get(Sweeper).onModuleDestroy();

async function requestsOnceCaughtUp(dev: Teammate) {
  await eventually('analysis to catch up', async () => (await dev.pending()) === 0);
  return (await dev.get('usage', usageReportSchema)).agents['claude-code']!.total.requests;
}

async function newRedis() {
  const redis = await createRedis();
  cleanUps.push(() => redis.stop());
  return redis.url;
}

function describeQueue(envOf: () => Promise<Record<string, string>>) {
  test('the queue alone raises all three red flags', async () => {
    const { server, dev } = await start(await envOf());
    await stopSweeping(server);

    const kinds = ['loop', 'error-streak', 'context-bloat'] as const;
    await dev.ship(...kinds.map((kind) => troubled(kind, kind, { startedAt: Date.now() })));
    await requestsOnceCaughtUp(dev);

    const { flags } = await dev.get('flags', flagListSchema);
    expect(flags.map(({ sessionId, kind }) => [sessionId, kind]).sort()).toEqual([
      ['context-bloat', 'context-bloat'],
      ['error-streak', 'error-streak'],
      ['loop', 'loop'],
    ]);
    for (const { usd } of flags) expect(usd).toBeGreaterThan(0);
  });

  test('a resting session waits, then takes in all that came meanwhile', async () => {
    const { server, dev } = await start(await envOf());
    await stopSweeping(server);
    await dev.ship(chunk(session('live', [justNow('first')])));
    await requestsOnceCaughtUp(dev);
    const checks = jest.spyOn(server.app.get(BacklogRepository), 'millisecondsUntilLiveIsDue');
    await server.sql(`UPDATE sessions SET not_before = now() + interval '1 hour'`);

    for (const name of ['a', 'b', 'c']) await dev.ship(chunk(session('live', [justNow(name)])));
    await eventually('the job to be put off', () => checks.mock.calls.length >= 2);
    expect(await dev.pending()).toBe(1);

    await server.sql('UPDATE sessions SET not_before = now()');
    expect(await requestsOnceCaughtUp(dev)).toBe(4);
  });
}

describe('on PostgreSQL', () => {
  describeQueue(() => Promise.resolve({}));

  test('an outage is a 503, after which the same batch goes through', async () => {
    const database = await createDatabase();
    const line = await breakerFor(database.url);
    cleanUps.push(
      () => database.drop(),
      () => line.close(),
    );
    const { server, dev } = await start({ DATABASE_URL: line.url });
    const browser = await dev.browser();
    const source = chunk(session('s', [request('a')]));

    line.cut();
    const refused = await server.call('POST /api/v1/ingest', dev.shipToken, {});
    expect([refused.status, refused.headers.get('retry-after')]).toEqual([503, '5']);
    expect((await server.call('GET /api/v1/usage', browser)).status).toBe(503);
    expect((await server.call('GET /readyz')).status).toBe(503);
    expect((await server.call('GET /healthz')).status).toBe(200);

    line.mend();
    await dev.ship(source);
    expect(await requestsOnceCaughtUp(dev)).toBe(1);
  });

  test('a connection lost in mid-batch stores nothing, and is a 503', async () => {
    const { server, dev } = await start();
    await server.sql(`
      CREATE FUNCTION hang_up() RETURNS trigger LANGUAGE plpgsql AS
        'BEGIN PERFORM pg_terminate_backend(pg_backend_pid()); PERFORM pg_sleep(5); END';
      CREATE TRIGGER hang_up BEFORE INSERT ON requests EXECUTE FUNCTION hang_up()`);

    await expect(dev.ship(chunk(session('s', [request('a')])))).rejects.toThrow(/^503/);

    expect(await server.sql('SELECT FROM sessions UNION ALL SELECT FROM sources')).toEqual([]);
  });
});

describeWithRedis('on Redis', () => {
  describeQueue(async () => ({ REDIS_URL: await newRedis() }));

  test('jobs wait in Redis for a separate worker', async () => {
    const env = { REDIS_URL: await newRedis() };
    const api = await serve({ env, duties: { worker: false } });
    cleanUps.push(api.stop);
    const dev = await api.teammate();
    const jobs = () => withRedis(env.REDIS_URL, (redis) => redis.keys('burnwhy:*:analysis:1'));

    await dev.ship(chunk(session('s', [justNow('a')])));
    await eventually('the job', async () => (await jobs()).length === 1);
    expect(await dev.pending()).toBe(1);

    const worker = await serve({
      env: { ...env, DATABASE_URL: api.databaseUrl },
      duties: { api: false },
    });
    cleanUps.push(worker.stop);
    expect(await requestsOnceCaughtUp(dev)).toBe(1);
    await eventually('the job to be taken', async () => (await jobs()).length === 0);
  });

  test('a Redis that is flushed or full costs no session, and the queue works again after', async () => {
    const redis = (await startRedis(scratchDir()))!;
    cleanUps.push(() => redis.stop());
    const { server, dev } = await start({ REDIS_URL: redis.url });
    const limitMemory = (bytes: number) =>
      withRedis(redis.url, (client) => client.config('SET', 'maxmemory', bytes));
    const ship = (name: string) => dev.ship(chunk(session('live', [justNow(name)])));
    const endRest = () => server.sql('UPDATE sessions SET not_before = now()');
    await ship('first');
    await requestsOnceCaughtUp(dev);

    await server.sql(`UPDATE sessions SET not_before = now() + interval '1 hour'`);
    await ship('flushed');
    await eventually('its job', async () => {
      const keys = await withRedis(redis.url, (client) => client.keys('*:de:live'));
      return keys.length > 0;
    });
    await withRedis(redis.url, (client) => client.flushall());
    await endRest();
    expect(await requestsOnceCaughtUp(dev)).toBe(2);

    await limitMemory(1);
    await ship('refused');
    await eventually('the refusal', () => server.logLines.some((line) => line.includes('OOM')));
    await endRest();
    expect(await requestsOnceCaughtUp(dev)).toBe(3);

    await limitMemory(0);
    await stopSweeping(server);
    await ship('queued');
    await endRest();
    expect(await requestsOnceCaughtUp(dev)).toBe(4);
  });

  test.each(['from the start', 'later'])(
    'with Redis down %s, all goes on, and the queue returns with it',
    async (when) => {
      const line = await breakerFor(await newRedis());
      cleanUps.push(() => line.close());
      if (when === 'from the start') line.cut();
      const { server, dev } = await start({ REDIS_URL: line.url });
      line.cut();

      await dev.ship(chunk(session('during', [request('a')])));
      expect(await requestsOnceCaughtUp(dev)).toBe(1);
      expect((await server.call('GET /readyz')).status).toBe(200);

      await stopSweeping(server);
      line.mend();
      let sent = 0;
      await eventually('a job to get through', async () => {
        await dev.ship(chunk(session(`after${++sent}`, [justNow(`r${sent}`)])));
        return (await dev.pending()) < sent;
      });

      // Leaves it down again, for the server to stop without it.
      line.cut();
      expect((await dev.ship(chunk(session('last', [request('z')])))).accepted).toBe(1);
    },
  );
});
