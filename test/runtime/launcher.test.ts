import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { eventually } from '../support/eventually';
import type { Child } from '../support/child';
import { familyOf, killAll, postmasterPid, stillAlive, untilGone } from '../support/process-table';
import { runBurnwhyServer, scratchDir } from '../support/processes';
import { Machine, SIGN_IN_LINK, writeTranscript } from './machine';

let machine: Machine;
beforeEach(async () => (machine = await Machine.create()));
afterEach(() => machine.shutDown());

const addSession = (number: number) => writeTranscript(join(machine.home, '.claude'), number);

/** Waits until it is up, and returns every process that it has started, with itself. */
async function processesOf(launcher: Child) {
  await launcher.printed(SIGN_IN_LINK);
  return [...familyOf(launcher.pid), ...familyOf(postmasterPid(machine.dataDir))];
}

test('without transcripts it says where it looked, and its link signs in once', async () => {
  const launcher = machine.launch();
  const link = await launcher.printed(SIGN_IN_LINK);
  expect(launcher.stdout).toContain(join(machine.home, '.claude'));
  expect(launcher.stdout).toContain(join(machine.home, '.codex'));
  expect(launcher.stdout).toContain('npm run demo');

  const follow = async () => (await fetch(link, { redirect: 'manual' })).headers.getSetCookie();
  const cookie = (await follow()).map((header) => header.split(';')[0]).join('; ');
  const me = await fetch(`${machine.url}/api/v1/me`, { headers: { cookie } });
  expect(await me.json()).toMatchObject({ role: 'admin' });
  expect(await follow()).toEqual([]);
});

test('ships history, then what is new, and leaves a real connection untouched', async () => {
  addSession(1);
  const realState = scratchDir();
  const launcher = machine.launch('start', { BURNWHY_HOME: realState, BURNWHY_TOKEN: 'real' });
  await launcher.printed(SIGN_IN_LINK);
  const usage = await machine.reader();
  expect((await usage())['claude-code']?.total.output).toBe(100);

  addSession(2);
  await eventually('the new session', async () => (await usage())['claude-code']?.sessions === 2);
  expect(readdirSync(realState)).toEqual([]);
  expect(launcher.stderr).toBe('');
  expect(launcher.stdout).not.toMatch(/[\r{]/);
});

test.each([
  ['Ctrl-C', (pid: number) => process.kill(-pid, 'SIGINT')],
  ['SIGTERM to the group', (pid: number) => process.kill(-pid, 'SIGTERM')],
  ['SIGTERM to the launcher alone', (pid: number) => process.kill(pid, 'SIGTERM')],
])('%s stops all that it started', async (_, signal) => {
  const launcher = machine.launch();
  const processes = await processesOf(launcher);
  signal(launcher.pid);
  expect(await launcher.outcome).toMatchObject({ code: 0, stderr: '' });
  await untilGone(processes);
});

test('Ctrl-C while the database is being made leaves nothing running or broken', async () => {
  const launcher = machine.launch();
  await launcher.until('set-up began', () =>
    existsSync(join(machine.dataDir, 'postgres/password')),
  );
  process.kill(-launcher.pid, 'SIGINT');
  expect(await launcher.outcome).toMatchObject({ code: 0, stderr: '' });
  expect(existsSync(join(machine.dataDir, 'postgres/cluster/postmaster.pid'))).toBe(false);
  await machine.launch().printed(SIGN_IN_LINK);
});

test.each([
  ['the launcher alone', (processes: number[]) => processes.slice(0, 1)],
  ['everything', (processes: number[]) => processes],
])('a start straight after kill -9 of %s has the same data and token', async (_, victims) => {
  addSession(1);
  const processes = await processesOf(machine.launch());
  killAll(victims(processes));

  addSession(2);
  const next = machine.launch();
  await next.printed(SIGN_IN_LINK);
  const usage = await machine.reader();
  expect((await usage())['claude-code']).toMatchObject({ sessions: 2, total: { output: 200 } });
  const env = { BURNWHY_DATA_DIR: machine.dataDir };
  const tokens = await runBurnwhyServer(['token', 'list', '--json'], env);
  expect(tokens.stdout.match(/"ship"/g)).toHaveLength(1);

  expect(await next.stop()).toMatchObject({ code: 0, stderr: '' });
  await untilGone(processes);
});

test('a taken port is named, even when what holds it looks healthy', async () => {
  const squatter = createServer((_, reply) => reply.end('{"status":"ok"}'));
  await once(squatter.listen(machine.port, '127.0.0.1'), 'listening');
  const outcome = await machine.launch().outcome;
  squatter.close();
  expect(outcome).toMatchObject({
    code: 2,
    stderr: `Port ${machine.port} is already in use on 127.0.0.1. Set PORT to another one.\n`,
  });
});

test('a token made while no server runs leaves no database behind, and works later', async () => {
  const usage = await machine.reader();
  expect(existsSync(join(machine.dataDir, 'postgres/cluster/postmaster.pid'))).toBe(false);
  await machine.launch().printed(SIGN_IN_LINK);
  expect((await usage())['claude-code']?.sessions).toBe(0);
});

test('a running server outlives kill -9 of its PostgreSQL', async () => {
  addSession(1);
  const launcher = machine.launch();
  await launcher.printed(SIGN_IN_LINK);
  const usage = await machine.reader();
  killAll([postmasterPid(machine.dataDir)]);
  await launcher.printed(/PostgreSQL .* is running again/);

  addSession(2);
  await eventually('the new session', async () => (await usage())['claude-code']?.sessions === 2);
  expect(stillAlive([launcher.pid])).toEqual([launcher.pid]);
});
