import * as fs from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { openEmbeddedPostgres, type EmbeddedPostgres } from '../../apps/api/src/embedded-postgres';
import { Child } from '../support/child';
import { cleanEnv } from '../support/environment';
import { eventually } from '../support/eventually';
import { query } from '../support/postgres';
import { familyOf, killAll, postmasterPid, stillAlive, untilGone } from '../support/process-table';
import { REPOSITORY, scratchDir } from '../support/processes';

const opened: EmbeddedPostgres[] = [];
let messages: string[] = [];

async function open(dataDir: string, role: 'server' | 'command' = 'server') {
  const postgres = await openEmbeddedPostgres({ dataDir, role, log: (m) => messages.push(m) });
  opened.push(postgres);
  return postgres;
}

afterEach(async () => {
  for (const postgres of opened.splice(0)) await postgres.release();
  messages = [];
});

/** Opens the database as a server in a process that can be killed. */
async function openElsewhere(dataDir: string) {
  const script = join(scratchDir(), 'server.cjs');
  const contents = `
    require('./apps/api/src/embedded-postgres')
      .openEmbeddedPostgres({ dataDir: process.argv[2], role: 'server', log: console.error })
      .then(({ url }) => console.log(url));`;
  const stdin = { contents, resolveDir: REPOSITORY };
  buildSync({ stdin, outfile: script, bundle: true, platform: 'node' });
  const server = new Child(process.execPath, [script, dataDir], { env: cleanEnv(scratchDir()) });
  return { server, url: await server.printed(/postgresql:\S+(?=\n)/) };
}

const NOTE = [{ note: 'kept' }];
const writeNote = (url: string) => query(url, "CREATE TABLE notes AS SELECT 'kept' AS note");
const readNote = (url: string) => query(url, 'SELECT note FROM notes');

test('is private to this machine and user, speaks UTF-8, and keeps its data', async () => {
  const dataDir = join(scratchDir(), 'Zoë’s data');
  const first = await open(dataDir);
  expect(
    await query(
      first.url,
      `SELECT current_setting('listen_addresses') AS addresses, lower('É') AS lowered,
              current_setting('unix_socket_directories') AS sockets,
              current_setting('server_encoding') AS encoding`,
    ),
  ).toEqual([{ addresses: '127.0.0.1', sockets: '', encoding: 'UTF8', lowered: 'é' }]);
  expect(fs.statSync(join(dataDir, 'postgres/password')).mode & 0o777).toBe(0o600);
  const guess = new URL(first.url);
  guess.password = 'guess';
  await expect(query(guess.href, 'SELECT 1')).rejects.toThrow('password authentication failed');

  await writeNote(first.url);
  const pid = postmasterPid(dataDir);
  await first.release();
  await untilGone([pid]);
  expect(await readNote((await open(dataDir)).url)).toEqual(NOTE);
});

test('processes that come at once share one database, and the last one out stops it', async () => {
  const dataDir = scratchDir();
  const [command, server, other] = await Promise.all([
    open(dataDir, 'command'),
    open(dataDir, 'server'),
    open(dataDir, 'command'),
  ]);
  const pid = postmasterPid(dataDir);
  await writeNote(command.url);
  await command.release();
  expect(await readNote(server.url)).toEqual(NOTE);
  await server.release();
  expect(await readNote(other.url)).toEqual(NOTE);
  expect(postmasterPid(dataDir)).toBe(pid);
  await other.release();
  await expect(readNote(other.url)).rejects.toThrow('ECONNREFUSED');
});

test('refuses a second server, and leaves the first alone', async () => {
  const dataDir = scratchDir();
  const { url } = await open(dataDir);
  await writeNote(url);
  await expect(open(dataDir)).rejects.toThrow(`Another Burnwhy server is using ${dataDir}`);
  expect(await readNote(url)).toEqual(NOTE);
});

test('opens a cluster only with the major version that made it', async () => {
  const dataDir = scratchDir();
  fs.mkdirSync(join(dataDir, 'postgres/cluster'), { recursive: true });
  fs.writeFileSync(join(dataDir, 'postgres/cluster/PG_VERSION'), '99\n');
  // Without a PATH there is no conda client to ask for it.
  const env = jest.replaceProperty(process, 'env', { ...process.env, PATH: '' });
  await expect(open(dataDir).finally(() => env.restore())).rejects.toThrow(
    'can be opened only by PostgreSQL 99',
  );
});

test('names a data directory that cannot be made', async () => {
  const file = join(scratchDir(), 'file');
  fs.writeFileSync(file, '');
  await expect(open(join(file, 'data'))).rejects.toThrow(`Cannot keep data in ${file}/data`);
});

test('does not start empty when the link to its data is broken', async () => {
  const dataDir = scratchDir();
  fs.symlinkSync(join(dataDir, 'unmounted'), join(dataDir, 'postgres'));
  await expect(open(dataDir)).rejects.toThrow(`should be in ${dataDir}/unmounted`);
});

test('works under a private folder without opening it, and starts empty once deleted', async () => {
  const home = scratchDir();
  fs.chmodSync(home, 0o700);
  const dataDir = join(home, 'data');
  const locations: string[] = [];
  try {
    while (locations.length < 2) {
      const postgres = await open(dataDir);
      locations.push(fs.realpathSync(join(dataDir, 'postgres')));
      await expect(readNote(postgres.url)).rejects.toThrow('does not exist');
      await writeNote(postgres.url);
      await postgres.release();

      const again = await open(dataDir);
      expect(await readNote(again.url)).toEqual(NOTE);
      await again.release();
      fs.rmSync(dataDir, { recursive: true });
    }
    expect(fs.statSync(home).mode & 0o777).toBe(0o700);
    // Only root has to keep the database elsewhere, and is told where.
    const announced = process.getuid?.() === 0 ? locations : [];
    expect(messages).toEqual(announced.map((path) => expect.stringContaining(path) as unknown));
  } finally {
    for (const location of locations) fs.rmSync(location, { recursive: true, force: true });
  }
});

describe('after kill -9', () => {
  test('of the server, the next one adopts its database and stops it', async () => {
    const dataDir = scratchDir();
    const { server, url } = await openElsewhere(dataDir);
    await writeNote(url);
    const orphan = postmasterPid(dataDir);
    await server.stop('SIGKILL');

    const next = await open(dataDir);
    expect(postmasterPid(dataDir)).toBe(orphan);
    expect(await readNote(next.url)).toEqual(NOTE);
    await next.release();
    await untilGone([orphan]);
  });

  test('of PostgreSQL, a running server gets it back at the same URL', async () => {
    const dataDir = scratchDir();
    const { url } = await open(dataDir);
    await writeNote(url);
    killAll([postmasterPid(dataDir)]);

    await eventually('a restart', () => messages.length);
    expect(messages).toEqual(['PostgreSQL stopped unexpectedly and is running again.']);
    expect(await readNote(url)).toEqual(NOTE);
    await expect(open(dataDir)).rejects.toThrow('Another Burnwhy server');
  });

  test('of both, a stranger with the old process id and port is left alone', async () => {
    const dataDir = scratchDir();
    const { server, url } = await openElsewhere(dataDir);
    await writeNote(url);
    const victims = [server.pid, ...familyOf(postmasterPid(dataDir))];
    killAll(victims);
    await untilGone(victims);

    const listen = `net.createServer().listen(${new URL(url).port}, '127.0.0.1', () => console.log('up'))`;
    const stranger = new Child(process.execPath, ['--eval', listen]);
    try {
      await stranger.printed(/up/);
      const pidFile = join(dataDir, 'postgres/cluster/postmaster.pid');
      fs.writeFileSync(pidFile, fs.readFileSync(pidFile, 'utf8').replace(/\d+/, `${stranger.pid}`));

      const next = await open(dataDir);
      expect(await readNote(next.url)).toEqual(NOTE);
      await next.release();
      expect(stillAlive([stranger.pid])).toEqual([stranger.pid]);
    } finally {
      await stranger.stop();
    }
  });

  test('during the first set-up, what was half made is made again', async () => {
    const dataDir = scratchDir();
    fs.mkdirSync(join(dataDir, 'postgres/cluster.draft/base'), { recursive: true });
    fs.mkdirSync(join(dataDir, 'postgres.lock'));
    fs.utimesSync(join(dataDir, 'postgres.lock'), 0, 0);
    expect(await query((await open(dataDir)).url, 'SELECT 1 AS one')).toEqual([{ one: 1 }]);
  });
});
