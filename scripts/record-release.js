// Has a built checkout write a small database, and keeps it for the upgrade test:
//   DATABASE_URL=... node scripts/record-release.js NAME [CHECKOUT]
// The database must be empty. This checkout's `backup` copies it, which migrates nothing.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import pg from 'pg';

const ADMIN = 'lead@example.com';
const PORT = '4199';
const ORIGIN = `http://127.0.0.1:${PORT}`;

/** What people set up, as method, route and body. */
const CHOICES = /** @type {const} */ ([
  ['PUT', 'settings', { timeZone: 'Asia/Kathmandu', prices: { models: [], aliases: [] } }],
  ['POST', 'budgets', { usd: 100 }],
  ['POST', 'squads', { name: 'Orchard', members: [] }],
  ['POST', 'fixes', { kind: 'tool-output', name: 'Bash', appliedOn: '2026-03-02' }],
  ['POST', 'recipients', { topic: 'digest', channel: 'email', address: 'team@example.com' }],
]);

/** Their replies do not depend on the day on which they are asked. */
const ROUTES = ['usage', 'repos', 'sessions', 'spend/causes', 'settings', 'squads', 'me/data'];

const here = resolve(import.meta.dirname, '..');
const [name, checkout = here] = process.argv.slice(2);
const { DATABASE_URL, PATH } = process.env;
if (!name || !DATABASE_URL)
  throw new Error('Give a name, and set DATABASE_URL to an empty database.');

const home = mkdtempSync(join(tmpdir(), 'burnwhy-release-'));
const env = { PATH, HOME: home, DATABASE_URL, PORT, LOG_LEVEL: 'warn' };
const database = new pg.Client(DATABASE_URL);

/** @type {(root: string, command: string, ...args: string[]) => Buffer} */
const runIn = (root, command, ...args) =>
  execFileSync(process.execPath, [join(root, `bin/${command}.js`), ...args], { env });

/** @type {(command: string, ...args: string[]) => string} */
const run = (command, ...args) =>
  runIn(checkout, command, ...args)
    .toString()
    .trim();

/** @param {() => Promise<unknown>} isDone */
async function until(isDone) {
  while (!(await isDone().catch(() => false))) await sleep(500);
}

/** @param {string} condition */
const anySession = async (condition) =>
  (await database.query(`SELECT FROM sessions, team WHERE ${condition}`)).rowCount !== 0;

const analysed = () =>
  until(async () => !(await anySession('revision > analysed_revision OR analysed_epoch < epoch')));

/** @returns {Promise<(method: string, route: string, body?: object) => Promise<unknown>>} */
async function signIn() {
  const link = run('burnwhy-server', 'sign-in-link', '--email', ADMIN);
  const [cookie = ''] = (await fetch(link, { redirect: 'manual' })).headers.getSetCookie();
  const headers = { cookie, origin: ORIGIN, 'content-type': 'application/json' };
  return async (method, route, body) => {
    const init = { method, headers, body: JSON.stringify(body) };
    const reply = await fetch(`${ORIGIN}/api/v1/${route}`, init);
    if (!reply.ok) throw new Error(`${method} ${route}: ${await reply.text()}`);
    return /** @type {Promise<unknown>} */ (reply.json());
  };
}

async function fill() {
  await until(async () => (await fetch(`${ORIGIN}/readyz`)).ok);
  for (const agent of ['.claude', '.codex', '.qwen']) {
    cpSync(join(here, 'fixtures/home', agent), join(home, agent), { recursive: true });
  }
  const person = ['--email', ADMIN, '--role', 'admin'];
  const token = run('burnwhy-server', 'token', 'create', ...person, '--scope', 'ship');
  run('burnwhy', 'connect', ORIGIN, '--token', token);
  run('burnwhy', 'config', 'set', 'sharing', 'text');
  run('burnwhy', 'sync');
  const call = await signIn();
  for (const [method, route, body] of CHOICES) await call(method, route, body);
  await analysed();

  // The sessions from before February expire, without their ten minutes of grace.
  const recordDays = Math.floor((Date.now() - Date.parse('2026-02-01')) / 86_400_000);
  await database.query("UPDATE sessions SET changed_at = changed_at - interval '1 day'");
  await call('PUT', 'settings/retention', { recordDays });
  await until(() => anySession('sessions.id IN (SELECT session_id FROM expiries)'));
  await call('PUT', 'settings/retention', {});
  await analysed();

  /** @type {Record<string, unknown>} */
  const replies = {};
  for (const route of ROUTES) replies[route] = await call('GET', route);
  await database.query('DELETE FROM logins');
  return replies;
}

await database.connect();
const server = spawn(process.execPath, [join(checkout, 'bin/burnwhy-server.js'), 'start'], {
  env,
  stdio: 'inherit',
});
try {
  const replies = await fill();
  const folder = join(here, 'fixtures/releases', name);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'replies.json'), `${JSON.stringify(replies, null, 2)}\n`);
  const backup = runIn(here, 'burnwhy-server', 'backup', '-');
  writeFileSync(join(folder, 'database.txt'), gunzipSync(backup));
} finally {
  server.kill();
  await Promise.all([once(server, 'exit'), database.end()]);
  rmSync(home, { recursive: true });
}
