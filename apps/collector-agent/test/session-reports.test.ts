import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { ClaudeLog } from '../../../fixtures/testing/claude-log';
import { CodexLog, spawnedBy } from '../../../fixtures/testing/codex-log';
import { Laptop } from '../../../test/support/laptop';
import type { Check } from '../src/reports/checks';
import type { ReportedFlag } from '../src/reports/flag-report';
import type { SessionReport } from '../src/reports/session-report';

const HAIKU = 'claude-haiku-4-5';

/** Four turns of 100,000 output tokens at $5 a million, each on a command that fails. */
function stuckSession(id = 'aaaa1111-stuck') {
  const log = new ClaudeLog(id, { model: HAIKU }).prompt();
  for (const pass of [1, 2, 3, 4]) {
    log.call(`${pass}${id}`, 'Bash', { command: 'make cider' }, [0, 100_000]);
    log.result(`${pass}${id}`, 'Exit code 2\nno apples', { isError: true });
  }
  return log;
}

const calm = new ClaudeLog('aaaa2222-calm', { model: HAIKU, start: '2026-03-05T10:00:00Z' })
  .prompt()
  .call('read', 'Read', { file_path: '/srv/orchard/pears.ts' }, [0, 100, 0, 20_000])
  .result('read', 'p'.repeat(5000))
  .response('done', [0, 400, 20_000, 2100]);

const stuck = stuckSession();
const laptop = new Laptop(stuck, calm);

const flagsOf = async (on: Laptop, ...args: string[]) =>
  (await on.json<{ flags: ReportedFlag[] }>('flags', ...args)).flags;

describe('a session is named', () => {
  test.each([
    ['by nothing, for the most recent', [], calm.sessionId],
    ['by the start of its id', ['aaaa1'], stuck.sessionId],
    ['by its path', [stuck.path], stuck.sessionId],
  ])('%s', async (_, args, sessionId) => {
    expect(await laptop.json('last', ...args)).toMatchObject({ sessionId });
  });

  test.each([
    ['aaaa', /fits 2 sessions/],
    ['zzzz', /neither a file nor/],
    ['notes.txt', /holds no session/],
  ])('and %s is refused', async (name, message) => {
    laptop.write({ path: 'notes.txt', text: 'Buy crates.\n' });
    expect(await laptop.run('last', name)).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(message),
    });
  });

  test("by a path outside the agents' folders, of either agent, with its subagents", async () => {
    const child = new ClaudeLog(stuck.sessionId, { agentId: 'scout' }).response('scout', [1, 1]);
    const rollout = new CodexLog('thread').turn('turn').reply().count([10, 1]);
    const runner = new Laptop(stuck, child, { path: 'kept/codex.jsonl', text: rollout.text });
    renameSync(
      join(runner.home, '.claude/projects/-srv-orchard'),
      join(runner.home, 'kept/claude'),
    );

    expect(await runner.json('last', `kept/claude/${stuck.sessionId}.jsonl`)).toMatchObject({
      agent: 'claude-code',
      subagents: 1,
      total: { requests: 5 },
    });
    expect(await runner.json('last', 'kept/codex.jsonl')).toMatchObject({ agent: 'codex' });
  });
});

describe('last', () => {
  test('splits the cost among causes that add up to it', async () => {
    const { causes, total, largestResults } = await laptop.json<SessionReport>('last');
    // 22,100 tokens written at $1.25, 20,000 read at $0.10 and 500 of output at $5.
    expect(total.usd).toBe(0.032125);
    expect(causes.reduce((sum, { usd }) => sum + usd, 0)).toBeCloseTo(0.032125, 9);
    expect(largestResults).toEqual([
      { tool: 'Read', chars: 5000, requests: 1, usd: expect.closeTo(0.0025, 9) },
    ]);
  });

  test('reads as a report', async () => {
    expect(await laptop.output('last', 'aaaa1')).toMatchInlineSnapshot(`
     "Claude Code session aaaa1111-stuck
     branch main
     2026-03-02 09:00 UTC, for under a minute

     Cost      $2.00
     Models    claude-haiku-4-5 (4)
     Tokens    0 input, 400K output, 0 cached, 0 written to the cache
     Context   not recorded
     Text      32 characters of prompts, 84 of tool results (84 from the shell)
     Shape     1 prompt, 4 turns
     Calls     4 in all: 0 edits, 4 commands, 4 failed

     Where the money went   Cost  Share
     model output          $2.00   100%  ████████████████████

     Largest results  Characters  Carried for     Cost
     Bash                     21      unknown  unknown
     Bash                     21      unknown  unknown
     Bash                     21      unknown  unknown

     Efficiency 94/100. An efficient session: it lost most to repeated failures.
        -6  4 calls failed in streaks or on a repeated command.

     Red flags
     critical  Thrashing command, $1.50, turns 1-4
               The same command (make) failed 4 times in 4 requests.

     What to change
       1. After a second failure, have the agent explain the error before it tries
          again.

     Cost is an estimate at list or team prices, not your invoice.
     "
    `);
  });

  test('with no sessions exits with 1', async () => {
    expect(await new Laptop().run('last')).toMatchObject({ code: 1, stdout: '' });
  });
});

test('list gives the most recent first, with ids that tell them apart', async () => {
  expect(await laptop.output('list')).toMatchInlineSnapshot(`
   "Session   Last active       Agent        Repository   Cost  Score  Flags
   aaaa2222  2026-03-05 10:00  claude-code  -           $0.03    100
   aaaa1111  2026-03-02 09:00  claude-code  -           $2.00     94      1

   2 sessions.
   "burnwhy last SESSION" explains one.
   Cost is an estimate at list or team prices, not your invoice.
   "
  `);
  expect(await laptop.json('list', '--to', '2026-03-04')).toMatchObject({
    sessions: [{ sessionId: stuck.sessionId, flags: 1, total: { usd: 2 } }],
  });
});

test('every report fits 80 columns, however long the names', async () => {
  const log = stuckSession('x'.repeat(120));
  for (const line of log.lines) line.gitBranch = 'long-branch/'.repeat(12);
  const wide = new Laptop(log);
  for (const command of ['list', 'last', 'flags', 'stats']) {
    const lines = (await wide.output(command)).split('\n');
    expect(lines.filter((line) => line.length > 80)).toEqual([]);
  }
});

test('blame keeps names from becoming markup or mentions', async () => {
  const log = stuckSession();
  for (const line of log.lines) line.gitBranch = 'fix/@everyone|<b>#12';
  const markdown = await new Laptop(log).output('blame');
  expect(markdown).toMatch(/^## Claude Code session aaaa1111-stuck\n/);
  expect(markdown).toContain('| Branch | fix/@<!---->everyone\\|\\<b\\>#<!---->12 |');
  expect(markdown).not.toContain('no apples');
});

describe('flags', () => {
  test('names the incident, its times and its cost, and filters', async () => {
    expect(await flagsOf(laptop, '--severity', 'warning')).toMatchObject([
      {
        severity: 'critical',
        agent: 'claude-code',
        sessionId: stuck.sessionId,
        from: '2026-03-02T09:00:01.000Z',
        to: '2026-03-02T09:00:08.000Z',
        usd: expect.any(Number),
      },
    ]);
    expect(await flagsOf(laptop, '--from', '2026-03-03')).toEqual([]);
    expect(await flagsOf(laptop, '--kind', 'refusal')).toEqual([]);
  });

  test('are not raised again by a fork', async () => {
    const fork = new ClaudeLog('fork').copy(stuck, { forkedFrom: { sessionId: stuck.sessionId } });
    const flags = await flagsOf(new Laptop(fork, stuck), '--severity', 'warning');
    expect(flags.map(({ sessionId }) => sessionId)).toEqual([stuck.sessionId]);
  });

  test('in a Codex subagent carry the id that Codex knows it by', async () => {
    const child = new CodexLog('child', spawnedBy('root')).turn('turn').prompt();
    for (const pass of ['a', 'b', 'c', 'd']) {
      child
        .call(pass, 'shell', { command: ['date'] })
        .count([1000, 10])
        .output(pass, 'Monday');
    }
    expect(await flagsOf(new Laptop(child), '--kind', 'loop')).toMatchObject([
      { sessionId: 'child', rootSessionId: 'root' },
    ]);
  });

  test('follow the configuration, even once the session is cached', async () => {
    const own = new Laptop(stuck);
    const kinds = async () => (await flagsOf(own)).map(({ kind }) => kind);
    expect(await kinds()).not.toContain('custom');
    const rules = { custom: [{ name: 'fruitless', match: 'no (apples|pears)' }] };
    own.write({ path: '.burnwhy.json', text: JSON.stringify(rules) });
    expect(await kinds()).toContain('custom');

    own.write({ path: '.burnwhy.json', text: '{"thresholds":{"loopRepeat":5}}' });
    expect(await own.run('flags')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('loopRepeat'),
    });
  });
});

describe('assert', () => {
  test.each([
    [['--no-loops'], 1],
    [['--no-critical'], 1],
    [['--max-errors', '3'], 1],
    [['--max-errors', '4'], 0],
    [['--max-turns', '3'], 1],
    [['--max-turns', '4'], 0],
    [['--max-tokens', '399k'], 1],
    [['--max-tokens', '0.4M'], 0],
    [['--max-cost', '1.99'], 1],
    [['--max-cost', '$2'], 0],
    [['--max-turns', '9', '--max-cost', '1'], 1],
    [[], 2],
    [['--max-tokens', 'lots'], 2],
    [['--max-cost', '1,50'], 2],
  ])('%j on a stuck session exits with %i', async (args, code) => {
    expect((await laptop.run('assert', 'aaaa1', ...args)).code).toBe(code);
  });

  test('passes a calm session, whose cache reads are not counted', async () => {
    const args = ['--no-loops', '--no-critical', '--max-errors', '0', '--max-tokens', '22600'];
    const { checks } = await laptop.json<{ checks: Check[] }>('assert', ...args);
    expect(checks.map(({ actual }) => actual)).toEqual([0, 0, 0, 22_600]);
  });

  test('does not take replies without any usage for free ones', async () => {
    const unmetered = new Laptop(new CodexLog('perry').turn('1').prompt().reply());
    expect((await unmetered.run('assert', '--max-cost', '100')).stdout).toContain('FAIL');
  });

  test('does not pass a cost that it cannot know', async () => {
    const unpriced = new Laptop(new ClaudeLog('s', { model: 'mystery' }).response('a', [1, 1]));
    expect(await unpriced.run('assert', '--max-cost', '100')).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('a price or a count is missing'),
    });
  });
});
