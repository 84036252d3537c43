import { join } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { openArchive } from '../../apps/api/src/backup/archive';
import { backUp } from '../../apps/api/src/backup/back-up';
import { restore } from '../../apps/api/src/backup/restore';
import { readMigrations } from '../../apps/api/src/database/migrate';
import { serve, type TestServer } from '../../apps/api/test/support/server';
import type { HomeFile } from '../../fixtures/testing/log';
import { createDatabase } from '../support/postgres';
import { REPOSITORY } from '../support/processes';
import { NearLaptop } from './testing/near-laptop';
import { cleanRun, outcomeOf, transcript } from './testing/outcome';
import { Relay } from './testing/relay';

const BEFORE = transcript('before', 3);
const LOST = transcript('lost', 4);
const LATER = transcript('later', 5);

let original: TestServer;
let restored: TestServer;
let relay: Relay;
let laptops: Record<'idle' | 'running' | 'sending' | 'unaffected', NearLaptop>;
let poll: () => Promise<void>;

async function restoredCopyOf({ databaseUrl }: TestServer) {
  const pipe = new PassThrough();
  const [bytes] = await Promise.all([buffer(pipe), backUp(databaseUrl, pipe)]);
  const { url } = await createDatabase();
  const migrations = await readMigrations(join(REPOSITORY, 'prisma/migrations'));
  await restore(url, await openArchive(Readable.from([bytes])), migrations);
  return serve({ env: { DATABASE_URL: url } });
}

// Each laptop ships before the backup, and all but one after it too.
beforeAll(async () => {
  original = await serve();
  relay = await Relay.to(original.url);
  const laptop = async () => new NearLaptop(relay.url, await original.teammate(), BEFORE);
  laptops = {
    idle: await laptop(),
    running: await laptop(),
    sending: await laptop(),
    unaffected: await laptop(),
  };
  for (const one of Object.values(laptops)) await one.sync();
  restored = await restoredCopyOf(original);

  const { idle, running, sending } = laptops;
  for (const one of [idle, running, sending]) one.write(LOST);
  poll = running.watch();
  await poll();
  await idle.sync();
  await sending.sync();
});
beforeEach(() => {
  relay.target = restored.url;
});
afterAll(async () => {
  relay.stop();
  await Promise.all([original.stop(), restored.stop()]);
});

async function expectWhole({ owner }: NearLaptop, ...files: HomeFile[]) {
  expect(await outcomeOf(restored, owner)).toEqual(await cleanRun(original, ...files));
}

test('a sync with nothing new says what has happened, and sends everything again, once', async () => {
  const { idle } = laptops;
  expect(await idle.run('sync')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('as after a restore'),
  });
  await expectWhole(idle, BEFORE, LOST);
  expect(await idle.sync()).toMatchObject({ records: 0 });
});

test('a running shipper also sends the transcripts that have not changed', async () => {
  const { running } = laptops;
  running.write(LATER);
  await poll();
  expect(running.news).toEqual(['lost data']);
  await expectWhole(running, BEFORE, LOST, LATER);
});

test('a restore between two requests is noticed, even if the reply that tells of it is lost', async () => {
  const { sending } = laptops;
  sending.write(LATER);
  relay.target = original.url;
  relay.onBatch = () => {
    relay.target = restored.url;
    relay.inflict();
    return 'lose the reply';
  };
  await sending.watch()();
  await expectWhole(sending, BEFORE, LOST, LATER);
});

test('a laptop that has sent nothing since the backup sends nothing again', async () => {
  expect(await laptops.unaffected.sync()).toMatchObject({ records: 0 });
  await expectWhole(laptops.unaffected, BEFORE);
});
