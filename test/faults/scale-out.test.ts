import { breakerFor } from '../../apps/api/test/support/breaker';
import { serve } from '../../apps/api/test/support/server';
import { eventually } from '../support/eventually';
import { holdLock } from '../support/hold-lock';
import { createDatabase } from '../support/postgres';
import { startServer } from '../support/processes';
import { createRedis, describeWithRedis, withRedis } from '../support/redis';
import { NearLaptop } from './testing/near-laptop';
import { cleanRun, outcomeOf, transcript } from './testing/outcome';
import { Relay } from './testing/relay';

const API = ['start', '--no-worker'];

describeWithRedis("docker-compose.yml's services, twice over, as plain processes", () => {
  const cleanUps: (() => unknown)[] = [];
  afterEach(async () => {
    for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
  });

  async function started<Thing extends { stop(): unknown }>(starting: Promise<Thing>) {
    const thing = await starting;
    cleanUps.push(() => thing.stop());
    return thing;
  }

  test('one API and one worker are killed at work, and the others finish it', async () => {
    const database = await createDatabase();
    const redis = await started(createRedis());
    const line = await breakerFor(redis.url);
    cleanUps.push(() => line.close());
    // Compose passes on a setting that .env leaves out as an empty one.
    const unset = { BURNWHY_SECRET: '', BURNWHY_MAX_SESSION_RECORDS: '', LOG_LEVEL: '' };
    const env = { DATABASE_URL: database.url, REDIS_URL: redis.url, ...unset };
    const [doomedApi, api, onlooker] = await Promise.all([
      started(startServer({ ...env, REDIS_URL: line.url }, API)),
      started(startServer(env, API)),
      // It makes people and reads the outcome, and takes no part in the work.
      started(serve({ env, duties: { worker: false } })),
    ]);
    const balancer = await started(Relay.to(api.url));
    const aMinuteAgo = new Date(Date.now() - 60_000).toISOString();
    const queued = transcript('queued', 6, aMinuteAgo);
    const unqueued = transcript('unqueued', 5, aMinuteAgo);
    const interrupted = transcript('interrupted', 4);
    const laptop = new NearLaptop(balancer.url, await onlooker.teammate(), queued);

    // An API stores and queues, and does not analyse.
    await laptop.sync();
    await eventually('the job', async () => {
      const keys = await withRedis(redis.url, (client) => client.keys('*:de:live'));
      return keys.length > 0;
    });
    expect(await laptop.owner.pending()).toBe(1);

    // The other commits a batch whose job never leaves it, and dies inside the next.
    balancer.target = doomedApi.url;
    line.cut();
    laptop.write(unqueued);
    await laptop.sync();
    laptop.write(interrupted);
    const requests = await holdLock(database.url, 'LOCK TABLE requests IN SHARE MODE');
    const shipping = laptop.watch()();
    await requests.untilBlocking();
    balancer.target = api.url;
    await doomedApi.process.stop('SIGKILL');
    await requests.release();
    await shipping;
    expect(laptop.news).toEqual([expect.stringContaining('Cannot reach')]);

    // A worker dies while it writes its results.
    const facts = await holdLock(database.url, 'LOCK TABLE usage_facts IN SHARE MODE');
    const doomedWorker = await started(startServer(env, ['worker']));
    await facts.untilBlocking();
    const worker = await started(startServer(env, ['worker']));
    await doomedWorker.process.stop('SIGKILL');
    expect(await laptop.owner.pending()).toBe(3);
    await facts.release();

    // The test does not sit the leases out.
    const leases = `UPDATE sessions SET not_before = now()
      WHERE not_before < now() + interval '1 minute' RETURNING id`;
    expect(await onlooker.sql(leases)).toHaveLength(3);
    const analyse = () => api.settled(laptop.owner.readToken.authorization.replace('Bearer ', ''));
    const team = { ...onlooker, url: api.url, analyse };
    expect(await outcomeOf(team, laptop.owner)).toEqual(
      await cleanRun(team, queued, unqueued, interrupted),
    );

    const headers = laptop.owner.readToken;
    expect((await fetch(`${worker.url}/api/v1/usage`, { headers })).status).toBe(404);
    expect(await worker.process.stop()).toMatchObject({ code: 0 });
    expect(await api.process.stop()).toMatchObject({ code: 0 });
  });
});
