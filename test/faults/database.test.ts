import { openEmbeddedPostgres } from '../../apps/api/src/embedded-postgres';
import { serve } from '../../apps/api/test/support/server';
import { eventually } from '../support/eventually';
import { holdLock } from '../support/hold-lock';
import { familyOf, killAll, postmasterPid } from '../support/process-table';
import { scratchDir } from '../support/scratch';
import { NearLaptop } from './testing/near-laptop';
import { cleanRun, outcomeOf, transcript } from './testing/outcome';

test('PostgreSQL is killed in the middle of a batch, and a running shipper needs no help', async () => {
  const dataDir = scratchDir();
  const news: string[] = [];
  const log = (message: string) => news.push(message);
  const postgres = await openEmbeddedPostgres({ dataDir, role: 'server', log });
  const server = await serve({ env: { DATABASE_URL: postgres.url } });
  try {
    const files = [transcript('acknowledged', 4), transcript('interrupted', 6)];
    const laptop = new NearLaptop(server.url, await server.teammate(), files[0]!);
    const poll = laptop.watch();
    await poll();

    laptop.write(...files);
    const lock = await holdLock(postgres.url, 'LOCK TABLE requests IN SHARE MODE');
    const shipping = poll();
    await lock.untilBlocking();
    killAll(familyOf(postmasterPid(dataDir)));
    await eventually('PostgreSQL to be back', () => news.some((line) => line.includes('again')));
    await shipping;

    expect(laptop.news).toContainEqual(expect.stringContaining('503'));
    expect(laptop.news).not.toContain('lost data');
    expect(await outcomeOf(server, laptop.owner)).toEqual(await cleanRun(server, ...files));
  } finally {
    await server.stop();
    await postgres.release();
  }
});
