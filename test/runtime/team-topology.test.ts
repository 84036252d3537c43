import { join } from 'node:path';
import { serverStatusSchema, usageReportSchema } from '@burnwhy/contract';
import { createDatabase } from '../support/postgres';
import { runBurnwhy, scratchDir, startServer } from '../support/processes';
import { createRedis, describeWithRedis, withRedis } from '../support/redis';
import { writeTranscript } from './machine';

describeWithRedis("docker-compose.yml's services, as plain processes", () => {
  const cleanUps: (() => Promise<void>)[] = [];
  afterEach(async () => {
    for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
  });

  test('the API stores and queues, and only the worker analyses', async () => {
    const [database, redis] = await Promise.all([createDatabase(), createRedis()]);
    cleanUps.push(
      () => database.drop(),
      () => redis.stop(),
    );
    // Compose passes on a setting that .env leaves out as an empty one.
    const env = {
      DATABASE_URL: database.url,
      REDIS_URL: redis.url,
      BURNWHY_SECRET: '',
      LOG_LEVEL: '',
    };
    const api = await startServer(env, ['start', '--no-worker']);
    cleanUps.push(() => api.stop());

    const home = scratchDir();
    writeTranscript(join(home, '.claude'), 1);
    const shipToken = await api.token('dev@example.com', 'ship');
    const connected = await runBurnwhy(['connect', api.url, '--token', shipToken], { home });
    expect(connected).toMatchObject({ code: 0 });
    expect(await runBurnwhy(['sync'], { home })).toMatchObject({ code: 0 });

    const readToken = await api.token('dev@example.com', 'read');
    const headers = { authorization: `Bearer ${readToken}` };
    const get = async (path: string): Promise<unknown> =>
      (await fetch(`${api.url}/api/v1/${path}`, { headers })).json();
    expect(serverStatusSchema.parse(await get('status')).pendingSessions).toBe(1);
    expect(await withRedis(redis.url, (client) => client.dbsize())).toBeGreaterThan(0);

    const worker = await startServer(env, ['worker']);
    cleanUps.push(() => worker.stop());
    await api.settled(readToken);
    const { agents } = usageReportSchema.parse(await get('usage'));
    expect(agents['claude-code']).toMatchObject({ sessions: 1, total: { output: 100 } });
    expect((await fetch(`${worker.url}/api/v1/usage`, { headers })).status).toBe(404);

    expect(await worker.process.stop()).toMatchObject({ code: 0 });
    expect(await api.process.stop()).toMatchObject({ code: 0 });
  });
});
