import fs from 'node:fs';
import { join } from 'node:path';
import { useServer } from '../../apps/api/test/support/server';
import { ShippingHeld } from '../../apps/collector-agent/src/shipping/retry';
import type { HomeFile } from '../../fixtures/testing/log';
import { NearLaptop } from './testing/near-laptop';
import { cleanRun, outcomeOf, transcript } from './testing/outcome';
import { Relay } from './testing/relay';

const server = useServer();
let relay: Relay;
beforeAll(async () => {
  relay = await Relay.to(server.url);
});
afterEach(() => {
  jest.restoreAllMocks();
  relay.inflict();
});
afterAll(() => relay.stop());

const SHORT = [transcript('pears', 6), transcript('plums', 2)];
/** It takes two batches. */
const LONG = transcript('harvest', 400);

const laptopWith = async (...files: HomeFile[]) =>
  new NearLaptop(relay.url, await server.teammate(), ...files);

const systemError = (code: string) =>
  Object.assign(new Error(code), { code, syscall: 'open', errno: -1 });

/** Makes a process kill itself when it is about to put a matching file in place. */
const KILL_SWITCH = `
  const fs = require('node:fs');
  const { renameSync } = fs;
  fs.renameSync = (from, to) => {
    if (to.includes(process.env.KILL_AT)) process.kill(process.pid, 'SIGKILL');
    renameSync(from, to);
  };
  require('node:module').syncBuiltinESMExports();`;

test('a shipper is killed before a commit, after one, after the acknowledgement and in a checkpoint', async () => {
  const laptop = await laptopWith(LONG, { path: 'kill-switch.cjs', text: KILL_SWITCH });
  const stored = async () => (await outcomeOf(server, laptop.owner)).requests.length;

  async function killInFlight(mishap: 'lose the batch' | 'lose the reply') {
    const sync = laptop.spawn('sync');
    relay.onBatch = () => sync.stop('SIGKILL').then(() => mishap);
    expect((await sync.outcome).code).toBe(-1);
    relay.inflict();
  }

  await killInFlight('lose the batch');
  expect(await stored()).toBe(0);
  await killInFlight('lose the reply');
  laptop.env.NODE_OPTIONS = '--require ./kill-switch.cjs';
  for (const file of ['receipt.json', 'checkpoints']) {
    laptop.env.KILL_AT = file;
    expect((await laptop.run('sync')).code).toBe(-1);
  }
  const clean = await cleanRun(server, LONG);
  expect(await stored()).toBeGreaterThan(0);
  expect(await stored()).toBeLessThan(clean.requests.length);

  await laptop.sync();
  expect(await outcomeOf(server, laptop.owner)).toEqual(clean);
});

test('the disk fills up in the middle of any one write, and is cleared later', async () => {
  const clean = await cleanRun(server, ...SHORT);
  const { writeFileSync } = fs;
  let room = 0;
  for (let isFull = true; isFull; room++) {
    const laptop = await laptopWith(...SHORT);
    const poll = laptop.watch();
    let writes = 0;
    const disk = jest.spyOn(fs, 'writeFileSync').mockImplementation((file, data, options) => {
      const fits = writes++ < room;
      writeFileSync(file, fits ? data : (data as string).slice(0, 10), options);
      if (!fits) throw systemError('ENOSPC');
    });
    await poll();
    disk.mockRestore();
    isFull = writes > room;
    expect(laptop.news).toEqual(isFull ? ['ENOSPC'] : []);

    await poll();
    expect(await outcomeOf(server, laptop.owner)).toEqual(clean);
  }
  expect(room).toBeGreaterThan(5);
});

test.each([
  ['emptied', () => ''],
  ['cut short', (text: string) => text.slice(0, text.length / 2)],
  ['of another shape', () => '{"format":1,"progress":[]}'],
])('every file of state is %s, and the transcripts have grown', async (_, damage) => {
  const laptop = await laptopWith(transcript('pears', 3));
  await laptop.sync();
  const state = join(laptop.burnwhyHome, 'state');
  for (const name of fs.readdirSync(state, { recursive: true, encoding: 'utf8' })) {
    const path = join(state, name);
    if (fs.statSync(path).isFile()) fs.writeFileSync(path, damage(fs.readFileSync(path, 'utf8')));
  }
  laptop.write(...SHORT);

  await laptop.sync();

  expect(await outcomeOf(server, laptop.owner)).toEqual(await cleanRun(server, ...SHORT));
});

test.each([
  ['may not be opened', 'openSync', 'EACCES'],
  ['cannot be read', 'readSync', 'EIO'],
] as const)('a transcript that %s for a while is sent afterwards', async (_, call, code) => {
  const laptop = await laptopWith(transcript('pears', 3));
  await laptop.sync();
  laptop.write(...SHORT);
  const { openSync } = fs;
  const fault = jest.spyOn(fs, call).mockImplementation((...args: unknown[]) => {
    if (call === 'readSync' || String(args[0]).endsWith('pears.jsonl')) throw systemError(code);
    return openSync(...(args as Parameters<typeof openSync>));
  });
  expect((await laptop.sync()).sources).toBeLessThan(SHORT.length);
  fault.mockRestore();

  await laptop.sync();

  expect(await outcomeOf(server, laptop.owner)).toEqual(await cleanRun(server, ...SHORT));
});

test('every kind of refusal, a lost reply, and a batch that has to be halved', async () => {
  const laptop = await laptopWith(...SHORT);
  for (const mishap of [200, 400, 401, 403, 404, 408, 429, 500, 503, 'lose the reply'] as const) {
    relay.inflict(mishap);
    await expect(laptop.sync()).rejects.toThrow(ShippingHeld);
  }
  relay.inflict(413, undefined, 413, 'lose the reply');
  await expect(laptop.sync()).rejects.toThrow(ShippingHeld);

  await laptop.sync();

  expect(await outcomeOf(server, laptop.owner)).toEqual(await cleanRun(server, ...SHORT));
});

test('during an outage no more is read than the batch that waits, and the next', async () => {
  const older = transcript('older', 1);
  const laptop = await laptopWith(transcript('harvest', 800), older);
  fs.utimesSync(join(laptop.home, older.path), 1e9, 1e9);
  const opened = jest.spyOn(fs, 'openSync');
  const reads = jest.spyOn(fs, 'readSync');
  const wasOpened = () => opened.mock.calls.some(([path]) => String(path).endsWith('older.jsonl'));
  const during: { reads: number; wasOpened: boolean }[] = [];
  relay.onBatch = () => {
    if (during.length === 3) return undefined;
    during.push({ reads: reads.mock.calls.length, wasOpened: wasOpened() });
    return 503;
  };

  await laptop.sync(60_000);

  expect(during.slice(1)).toEqual(Array(2).fill({ reads: during[1]!.reads, wasOpened: false }));
  expect(wasOpened()).toBe(true);
});
