import { BATCH_LIMITS, type SharedText } from '@burnwhy/contract';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ClaudeLog } from '../../../fixtures/testing/claude-log';
import { Laptop } from '../../../test/support/laptop';
import type { SentBatch } from '../src/state/sent-log';
import { StandInServer } from './testing/stand-in-server';

const SHOP = 'github.com/acme/shop';
const DIARY = 'github.com/picker/diary';

let server: StandInServer;
let laptop: Laptop;

function sessionIn(folder: string, repo: string) {
  const cwd = laptop.checkout(folder, repo);
  return new ClaudeLog(folder, { cwd }).prompt(`About the ${folder}`).response(folder, [1, 1]);
}

beforeEach(async () => {
  server = await StandInServer.start();
  laptop = new Laptop();
  laptop.write(sessionIn('shop', SHOP), sessionIn('diary', DIARY));
  Object.assign(laptop.env, { BURNWHY_URL: server.url, BURNWHY_TOKEN: 'good-token' });
});
afterEach(() => server.stop());

const configure = (config: object) =>
  laptop.write({ path: 'burnwhy/sharing.json', text: JSON.stringify(config) });

/** The ids of the sessions in one sync, and null for a source that came without any. */
async function synced() {
  server.acknowledged.length = 0;
  await laptop.output('sync');
  return server.acknowledged
    .flatMap(({ sources }) => sources)
    .map(({ sessions }) => sessions[0]?.session.nativeId ?? null);
}

test('off leaves no trace, and raising a level sends that history and no other', async () => {
  await laptop.output('config', 'set', 'sharing', 'off', '--repo', 'git@github.com:picker/*');
  expect(await laptop.output('connect', server.url)).toMatch(/diary +off +github.com\/picker\/\*/);
  expect(await synced()).toEqual(['shop']);
  expect(server.wire).not.toContain('diary');
  expect((await laptop.status()).sharing.withheld).toMatchObject({ transcripts: 1, records: 3 });
  expect(await laptop.output('stats', '--by', 'repo')).toContain('diary');

  await laptop.output('config', 'set', 'sharing', 'text', '--repo', './diary');
  const shown = (await laptop.output('preview'))
    .trim()
    .split('\n')
    .flatMap((line) => (JSON.parse(line) as { text?: SharedText }).text ?? []);
  expect(await synced()).toEqual(['diary']);
  expect(server.texts).toEqual(shown);
  expect(shown[0]).toMatchObject({ field: 'prompt', text: 'About the diary' });

  expect((await laptop.json<{ batches: SentBatch[] }>('log')).batches).toMatchObject([
    { acknowledged: true, repos: [{ repo: SHOP, level: 'metadata' }], texts: 0 },
    { acknowledged: true, repos: [{ repo: DIARY, level: 'text' }], texts: 2 },
  ]);
});

test("the team's limits narrow a person's level, and widening them fills in", async () => {
  configure({ level: 'text' });
  const { sharing } = server.policy;
  Object.assign(sharing, { repos: ['github.com/acme/*'], maxLevel: 'metadata' });
  expect([await synced(), server.texts]).toEqual([['shop'], []]);
  expect(await laptop.run('share', 'shop')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('takes no text'),
  });

  Object.assign(sharing, { maxLevel: 'text', redact: [{ name: 'ours', match: 'About|main' }] });
  expect(await synced()).toEqual(['shop']);
  expect(server.texts[0]?.text).toBe('[redacted:ours] the shop');
  expect(server.records.at(-1)).toMatchObject({ branch: '[redacted:ours]' });
  expect(await laptop.run('share', 'diary')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("not on the team's list"),
  });
  expect(await laptop.output('status')).toContain('sharing.maxLevel changed');

  sharing.redact = [{ name: 'broken', match: '(' }];
  expect(await laptop.run('sync')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('"broken"'),
  });
});

test('a damaged choice stops shipping rather than falling back to the default', async () => {
  configure({ repos: [{ pattern: DIARY, level: 'of' }] });
  expect(await laptop.run('sync')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('repos.0.level'),
  });
  expect(server.wire).toBe('');
});

test('a choice that is out of reach, or can match nothing, stops shipping too', async () => {
  const stopped = { code: 2, stderr: expect.stringContaining('Nothing is sent until') };
  mkdirSync(laptop.burnwhyHome);
  symlinkSync(join(laptop.home, 'dotfiles/levels.json'), join(laptop.burnwhyHome, 'sharing.json'));
  expect(await laptop.run('sync')).toMatchObject(stopped);

  const repos = [{ pattern: `https://${DIARY}.git`, level: 'off' }];
  laptop.write({ path: 'dotfiles/levels.json', text: JSON.stringify({ repos }) });
  expect(await laptop.run('sync')).toMatchObject(stopped);
  expect(server.wire).toBe('');
});

test('a folder stands for its own repository, and a mistyped one for none', async () => {
  const raise = (folder: string) =>
    laptop.run('config', 'set', 'sharing', 'text', '--repo', folder);
  expect((await raise('~/diary')).stdout).toContain(`${DIARY} is now text`);
  expect(await raise('./shop/diary')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('There is no folder'),
  });
});

test("a remote's shorthand is spelt out as git would, but a mirror changes no name", async () => {
  const rewrites = `[url "git@github.com:"]\ninsteadOf = gh:\n[url "https://mirror.test/"]\ninsteadOf = https://`;
  laptop.write({ path: '.gitconfig', text: rewrites });
  laptop.write({ path: 'diary/.git/config', text: '[remote "origin"]\nurl = gh:picker/diary' });
  const levels = await laptop.output('config', 'get');
  expect(levels).toContain(DIARY);
  expect(levels).toContain(SHOP);
});

test('a session of which the server keeps no text is not shared', async () => {
  const discarded = { records: 3, texts: 2 };
  server.replyWith({ status: 200, body: { accepted: 0, rejected: [], discarded } });
  expect(await laptop.run('share', 'shop')).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('Nothing was shared'),
  });
});

test('what was done in a repository that is off stays here when its folder is used again', async () => {
  configure({ repos: [{ pattern: DIARY, level: 'off' }] });
  expect(await synced()).toEqual(['shop']);
  const cwd = laptop.checkout('diary', SHOP);
  laptop.write(new ClaudeLog('later', { cwd }).prompt('Now the shop'));
  await laptop.output('sync', '--all');
  expect(server.wire).toContain('"later"');
  expect(server.wire).not.toContain('diary');
});

test('a level that is lowered during a sync holds for the very next attempt', async () => {
  server.replyTo = () => {
    if (server.attempts > 1) return undefined;
    configure({ repos: [{ pattern: DIARY, level: 'off' }] });
    return { status: 503 };
  };
  expect(await synced()).toEqual(['shop']);
});

test('a running shipper obeys a pause, and a level set meanwhile', async () => {
  await laptop.output('pause');
  expect((await laptop.run('sync')).code).toBe(1);
  const running = laptop.spawn('run');
  await running.printed(/Paused/);
  expect(server.wire).toBe('');
  configure({ paused: true, repos: [{ pattern: DIARY, level: 'off' }] });
  await laptop.output('resume');
  await running.printed(/from 1 transcript/);
  await running.stop('SIGINT');
  expect(server.wire).not.toContain('diary');
});

test('much text goes in bounded batches, and a rejected one is not written down', async () => {
  configure({ level: 'text' });
  const log = sessionIn('shop', SHOP);
  for (let index = 0; index < 120; index++) log.prompt(`${index} ${'梅 plum '.repeat(3000)}`);
  laptop.write(log);
  const rejected = [{ source: 0, session: 0, record: 0, text: true, reason: 'no' }];
  server.replyTo = (batch) => {
    expect(Buffer.byteLength(JSON.stringify(batch))).toBeLessThan(BATCH_LIMITS.bodyBytes);
    return server.attempts === 2 ? { status: 200, body: { accepted: 0, rejected } } : undefined;
  };
  expect(await laptop.json('sync')).toMatchObject({ texts: 123, rejected: 1 });
  expect(server.attempts).toBeGreaterThan(3);
  expect(readFileSync(join(laptop.burnwhyHome, 'state/rejected.jsonl'), 'utf8')).not.toContain(
    'plum',
  );
});

test('a runner needs nothing but its environment, and nowhere to write', async () => {
  laptop.write({ path: 'a-file', text: '' });
  laptop.env.BURNWHY_HOME = join(laptop.home, 'a-file/burnwhy');
  expect((await synced()).sort()).toEqual(['diary', 'shop']);
  delete laptop.env.BURNWHY_TOKEN;
  expect(await laptop.run('sync')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('BURNWHY_TOKEN'),
  });
});

test('doctor passes its canary without sending it, and fails a token that is refused', async () => {
  expect(await laptop.json('doctor')).toMatchObject({ ok: true });
  expect(server.attempts).toBe(0);
  laptop.env.BURNWHY_TOKEN = 'bad';
  expect(await laptop.run('doctor')).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/failed .*401/),
  });
});
