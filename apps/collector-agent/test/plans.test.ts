import type { BoardSession, OwnUsage } from '@burnwhy/contract';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ClaudeLog } from '../../../fixtures/testing/claude-log';
import { CodexLog } from '../../../fixtures/testing/codex-log';
import { cleanEnv } from '../../../test/support/environment';
import { Laptop } from '../../../test/support/laptop';
import { REPOSITORY } from '../../../test/support/processes';

const HOUR_MS = 3_600_000;
const NOW = Date.now();
const ago = (hours: number) => new Date(NOW - hours * HOUR_MS).toISOString();
const secondsIn = (hours: number) => Math.floor((NOW + hours * HOUR_MS) / 1000);

/** One request, of a dollar. */
function dollarSpent(id: string, hoursAgo: number) {
  const options = { start: ago(hoursAgo), model: 'claude-haiku-4-5' };
  return new ClaudeLog(id, options).prompt(`Pick the ${id}.`).response(id, [0, 200_000]);
}

function signedIn(folder: string, name: string) {
  const oauthAccount = { accountUuid: name, emailAddress: name, organizationType: 'claude_max' };
  return { path: `${folder}/.claude.json`, text: JSON.stringify({ oauthAccount }) };
}

function status(percent: number, hoursLeft = 1) {
  return JSON.stringify({
    model: { display_name: 'Haiku\u001B[2J' },
    cwd: '/srv/orchard',
    rate_limits: {
      five_hour: { used_percentage: percent, resets_at: secondsIn(hoursLeft) },
      seven_day: { used_percentage: 99, resets_at: secondsIn(-1) },
    },
  });
}

const pears = dollarSpent('pears', 1);
const fork = new ClaudeLog('fork', { start: ago(0.5), model: 'claude-haiku-4-5' })
  .copy(pears, { forkedFrom: { sessionId: 'pears' } })
  .response('more', [0, 100_000]);
const codex = new CodexLog('cider', {}, ago(30)).turn('1').prompt().reply().count([1000, 10]);
codex.event('token_count', {
  rate_limits: {
    plan_type: 'plus',
    primary: { used_percent: 70, window_minutes: 300, resets_at: secondsIn(-26) },
    secondary: { used_percent: 12, window_minutes: 10_080, resets_at: secondsIn(50) },
  },
});

const laptop = new Laptop(
  dollarSpent('quinces', 7 * 24 + 1),
  dollarSpent('plums', 8),
  dollarSpent('apples', 4.5),
  pears,
  fork,
  codex,
  signedIn('.', 'home@example.com'),
  signedIn('work', 'work@example.com'),
);

function tap(input: string | Buffer, args: string[] = [], env = {}) {
  const command = [join(REPOSITORY, 'bin/burnwhy.js'), 'statusline-tap', ...args];
  const options = { input, env: cleanEnv(laptop.home, { ...laptop.env, ...env }) };
  const { status: code, stdout, stderr } = spawnSync(process.execPath, command, options);
  expect([code, stderr.toString()]).toEqual([0, '']);
  return stdout;
}

test('usage counts a fork once, and opens a window when the last has closed', async () => {
  await laptop.output('budget', 'set', 'claude-code', 'week', '--usd', '4');
  await laptop.output('budget', 'set', 'claude-code', '5h', '--tokens', '200k');
  const { plans } = await laptop.json<OwnUsage>('usage');
  expect(plans).toMatchObject([
    {
      agent: 'claude-code',
      accounts: [{ name: 'home@example.com', tier: 'claude_max', limits: [] }],
      meters: {
        // The window of the plums took in the apples, and closed three hours ago.
        '5h': { total: { usd: 1.5, requests: 2 }, budget: { usedShare: 1.5 } },
        week: { total: { usd: 3.5, requests: 4 }, budget: { usedShare: 0.875 } },
      },
    },
    {
      agent: 'codex',
      accounts: [{ tier: 'plus', limits: [{ minutes: 10_080, usedShare: 0.12 }] }],
      meters: { '5h': { to: null, budget: null } },
    },
  ]);

  await laptop.output('budget', 'unset', 'claude-code', '5h');
  const text = await laptop.output('usage');
  expect(text).toContain('88% of your $4.00: close');
  expect(text).not.toContain('200K tokens');
  expect(await laptop.run('budget', 'set', 'codex', 'week', '--usd', '0')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('above zero'),
  });
});

test('a window that the agent reported closes at its reset, however recent its requests', async () => {
  const log = new CodexLog('perry', {}, ago(2)).turn('1').prompt().reply().count([1000, 10]);
  log.event('token_count', {
    rate_limits: { primary: { used_percent: 70, window_minutes: 300, resets_at: secondsIn(-1) } },
  });
  const [plan] = (await new Laptop(log).json<OwnUsage>('usage')).plans;
  expect(plan?.meters).toMatchObject({
    '5h': { to: null, total: { requests: 0 } },
    week: { total: { requests: 1 } },
  });
});

test('usage says when its cost leaves out requests without a price', async () => {
  const options = { start: ago(1), model: 'unheard-of' };
  const unpriced = new ClaudeLog('medlars', options).prompt().response('medlars', [0, 100]);
  expect(await new Laptop(pears, unpriced).output('usage')).toContain('1 of them has no price');
});

test('the tap passes any bytes on, and keeps the highest reading of each account', async () => {
  const noStatus = Buffer.alloc(500_001, Buffer.from([0xff, 0x00, 0x7b, 0x0d, 0x0a]));
  expect(tap(noStatus).equals(noStatus)).toBe(true);
  tap(status(70, 24 * 365));
  expect(tap(`${status(40)}\r\n`).toString()).toBe(`${status(40)}\r\n`);
  // An idle session goes on showing an older figure.
  expect(tap(status(25), ['--line']).toString()).toBe('Haiku\uFFFD[2J · orchard · 5h 25%\n');
  tap(status(90), [], { CLAUDE_CONFIG_DIR: join(laptop.home, 'work') });

  const [plan] = (await laptop.json<OwnUsage>('usage')).plans;
  expect(plan?.accounts).toMatchObject([
    { name: 'home@example.com', limits: [{ minutes: 300, usedShare: 0.4 }] },
    { name: 'work@example.com', limits: [{ minutes: 300, usedShare: 0.9 }] },
  ]);
  expect(plan?.meters['5h'].to).toBe(new Date(secondsIn(1) * 1000).toISOString());
});

test('board --json gives what only a whole transcript knows, and bills a fork as usage does', async () => {
  const long = new ClaudeLog('long', { start: ago(0.1), model: 'claude-haiku-4-5' }).prompt(
    'Press.',
  );
  for (const pass of ['a', 'b', 'c', 'd']) {
    long.call(pass, 'Bash', { command: 'make cider' }, [0, 100_000]);
    long.result(pass, `Exit code 2\n${'no apples '.repeat(10_000)}`, { isError: true });
  }
  const machine = new Laptop(long, pears, fork, dollarSpent('apples', 4.5));
  const { sessions } = await machine.json<{ sessions: BoardSession[] }>('board');
  expect(sessions).toMatchObject([
    { sessionId: 'long', task: 'Press.', analysis: { total: { usd: 2 }, isCurrent: true } },
    { sessionId: 'fork', analysis: { total: { usd: 0.5 }, flags: [] } },
    { sessionId: 'pears', analysis: { total: { usd: 1 } } },
  ]);
  expect(sessions[0]?.analysis?.flags.map(({ kind }) => kind)).toContainEqual(
    expect.stringMatching(/^(loop|thrashing-command)$/),
  );
});
