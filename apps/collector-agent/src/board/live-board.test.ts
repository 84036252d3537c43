import { discoverStores } from '@burnwhy/normalize';
import { appendFileSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ClaudeLog } from '../../../../fixtures/testing/claude-log';
import { CodexLog } from '../../../../fixtures/testing/codex-log';
import { writeHome, type HomeFile } from '../../../../fixtures/testing/log';
import { controlsOf } from '../steering/controls';
import type { Answer } from './counter';
import type { Ask } from './counts';
import { LiveBoard } from './live-board';

const root = realpathSync(mkdtempSync(join(tmpdir(), 'burnwhy-board-')));
const ownHome = process.env.BURNWHY_HOME;

beforeAll(() => void (process.env.BURNWHY_HOME = join(root, 'own')));
afterAll(() => {
  if (ownHome === undefined) delete process.env.BURNWHY_HOME;
  else process.env.BURNWHY_HOME = ownHome;
  rmSync(root, { recursive: true });
});

const ago = (minutes: number) => new Date(Date.now() - minutes * 60_000).toISOString();
const never: Ask = () => new Promise(() => undefined);

function boardOf(files: HomeFile[], ask = never) {
  const home = writeHome(mkdtempSync(join(root, 'home-')), files);
  const machine = { home, platform: 'linux', env: {} };
  const board = new LiveBoard([machine], () => discoverStores(machine), ask);
  const entries = () => board.look().entries;
  return { home, board, entries, sessions: () => entries().map(({ session }) => session) };
}

/** The test's own process stands in for the agent's. */
function registered(sessionId: string, fields: object): HomeFile {
  const entry = { pid: process.pid, sessionId, tmux: 'work:@1.%4', ...fields };
  return { path: `.claude/sessions/${sessionId}.json`, text: JSON.stringify(entry) };
}

describe('an agent without a registry', () => {
  const begun = (minutes: number) => new CodexLog('pears', {}, ago(minutes)).turn('1').prompt();
  const make = { cmd: 'make cider' };

  test.each([
    ['working', 'a prompt', () => begun(1)],
    ['working', 'an open call', () => begun(20).call('a', 'exec_command', make)],
    ['needs-you', 'an open question', () => begun(90).call('a', 'request_user_input', {})],
    ['idle', "a turn's end", () => begun(1).reply().event('task_complete')],
    ['idle', 'a reply, long ago', () => begun(10).reply()],
    ['ended', 'half an hour of silence', () => begun(31).call('a', 'exec_command', make)],
    [undefined, 'two hours of silence', () => begun(121).reply()],
  ])('is %s after %s', (state, _, log) => {
    expect(boardOf([log()]).sessions()[0]?.state).toBe(state);
  });

  test('is idle after an end that lacks its newline', () => {
    const { path, text } = begun(1).reply().event('task_complete');
    expect(boardOf([{ path, text: text.trimEnd() }]).sessions()[0]?.state).toBe('idle');
  });

  test('is known by the head and the tail of a long log, and followed line by line', () => {
    const log = begun(30);
    for (let turn = 0; turn < 40; turn++) log.reply('pear '.repeat(4000));
    log.prompt('Now the quinces.').reply().count([70_000, 10]);
    const { home, sessions } = boardOf([log]);
    expect(sessions()).toMatchObject([
      {
        sessionId: 'pears',
        directory: '/srv/orchard',
        repo: 'git.example.com/grove/orchard',
        task: 'Now the quinces.',
        context: { tokens: 70_000, window: 200_000 },
        analysis: null,
      },
    ]);

    const before = log.text.length;
    const added = log.call('a', 'exec_command', make).text.slice(before);
    appendFileSync(join(home, log.path), added.slice(0, 40));
    expect(sessions()[0]?.action?.kind).toBe('reply');
    appendFileSync(join(home, log.path), added.slice(40));
    expect(sessions()[0]?.action).toEqual({ kind: 'call', tool: 'exec_command', text: make.cmd });
  });
});

test('reads a crowd of new transcripts between polls, and leaves out mere copies of old ones', () => {
  const logs = [1, 500, 2, 600, 3, 700].map((minutes) =>
    new ClaudeLog(`of-${minutes}`, { start: ago(minutes) }).prompt(),
  );
  jest.useFakeTimers({ doNotFake: ['performance'] });
  const { board, sessions } = boardOf(logs);
  expect(sessions().length).toBeLessThan(3);
  jest.runAllTimers();
  jest.useRealTimers();
  expect(board.look().entries.map(({ session }) => session.sessionId)).toEqual([
    'of-1',
    'of-2',
    'of-3',
  ]);
});

describe('an agent with a registry', () => {
  const calling = (tool: string) =>
    new ClaudeLog('a', { start: ago(600) }).prompt().call('1', tool, {});
  const permission = { status: 'waiting', waitingFor: 'permission prompt' };

  test.each([
    [{ status: 'busy' }, 'Bash', 'working', ['interrupt']],
    [{ status: 'shell' }, 'Bash', 'idle', []],
    [permission, 'Bash', 'needs-you', ['approve', 'deny']],
    [permission, 'ExitPlanMode', 'needs-you', ['enter', 'escape']],
    [{ status: 'waiting', waitingFor: 'dialog open' }, 'Bash', 'needs-you', ['enter', 'escape']],
    [{ status: 'busy', entrypoint: 'sdk-cli' }, 'Bash', 'working', undefined],
    [{ status: 'busy', kind: 'bg' }, 'Bash', 'working', undefined],
    [{ status: 'of a later version' }, 'Bash', 'working', undefined],
  ])('that says %j during %s is %s, with the keys %j', (fields, tool, state, keys) => {
    const [entry] = boardOf([calling(tool), registered('a', fields)]).entries();
    expect([entry?.session.state, controlsOf(entry!)?.keys]).toEqual([state, keys]);
  });

  test('has ended if its process is gone, whatever it left behind', () => {
    const log = new ClaudeLog('a', { start: ago(5) }).prompt();
    const stale = registered('a', { status: 'busy', pid: 2 ** 31 - 1 });
    const damaged = { path: '.claude/sessions/7.json', text: '{"pid":' };
    expect(boardOf([log, stale, damaged]).sessions()).toMatchObject([{ state: 'ended' }]);
  });

  test('is not taken for a later process of the same pid, where the system can tell', () => {
    const { sessions } = boardOf([registered('a', { status: 'busy', procStart: '1' })]);
    expect(sessions()).toHaveLength(process.platform === 'linux' ? 0 : 1);
  });

  test('stays on the board while its file is in mid-write, but cannot be steered', () => {
    const file = registered('a', { status: 'idle' });
    const { home, entries } = boardOf([file]);
    expect(controlsOf(entries()[0]!)).not.toBeNull();
    writeHome(home, [{ ...file, text: '' }]);
    expect(entries().map((entry) => [entry.session.state, controlsOf(entry)])).toEqual([
      ['idle', null],
    ]);
  });

  test("gives the desktop app's sessions their titles and accounts", () => {
    const listed = (account: string, id: string, fields = {}) => ({
      path: `.config/Claude/claude-code-sessions/${account}/org/local_${id}.json`,
      text: JSON.stringify({ cliSessionId: id, title: `On ${id}`, ...fields }),
    });
    const oauthAccount = { accountUuid: 'ours', organizationUuid: 'org', emailAddress: 'a@b.test' };
    const { sessions } = boardOf([
      { path: '.claude.json', text: JSON.stringify({ oauthAccount }) },
      registered('pears', { status: 'busy', entrypoint: 'claude-desktop' }),
      listed('ours', 'pears'),
      listed('0badcafe-1234', 'plums'),
      listed('ours', 'archived', { isArchived: true }),
      listed('ours', 'forgotten', { lastActivityAt: Date.parse(ago(25 * 60)) }),
    ]);
    expect(sessions()).toMatchObject([
      { title: 'On pears', state: 'working', host: 'desktop', account: 'a@b.test' },
      { title: 'On plums', state: 'idle', stateFrom: 'desktop', account: '0badcafe' },
    ]);
  });
});

test('warns of edits to one repository across worktrees, but not of failed or copied ones', () => {
  const [main, tree] = [join(root, 'orchard'), join(root, 'tree')];
  writeHome(root, [
    { path: 'orchard/.git/config', text: '' },
    { path: 'orchard/.git/worktrees/tree/commondir', text: '../..' },
    { path: 'tree/.git', text: `gitdir: ${main}/.git/worktrees/tree` },
  ]);
  const editing = (id: string, cwd: string, ...files: string[]) => {
    const log = new ClaudeLog(id, { cwd, start: ago(1) }).prompt();
    for (const file of files) log.call(id + file, 'Edit', { file_path: join(cwd, file) });
    return log;
  };
  const overlapsOf = (...logs: ClaudeLog[]) => boardOf(logs).board.look().overlaps;

  const origin = editing('a', main, 'press.ts', 'mill.ts');
  const other = editing('b', tree, 'press.ts', 'mill.ts').result('bmill.ts', '', { isError: true });
  expect(overlapsOf(origin, other)).toEqual([
    { repo: main, sessions: [expect.any(String), expect.any(String)], files: ['press.ts'] },
  ]);
  expect(overlapsOf(origin, editing('c', tree, 'vat.ts'))).toMatchObject([{ files: [] }]);
  expect(overlapsOf(origin, new ClaudeLog('fork').copy(origin))).toEqual([]);
});

test('says when a count is behind the transcript, or could not be made', async () => {
  const log = new ClaudeLog('a', { start: ago(1) }).prompt();
  const total = { input: 1, output: 1, cacheRead: 0, cacheWrite: 0, requests: 1, usd: 2 };
  const counts: Answer['counts'] = new Map();
  const { home, board, sessions } = boardOf([log], () => {
    if (counts.size > 0) throw new Error('The disk is full.');
    return { gists: new Map(), counts, cpuMs: 0 };
  });
  const [entry] = (await board.lookThoroughly()).entries;
  counts.set(entry!.session.id, { total: { ...total, unpricedRequests: 0 }, flags: [] });
  expect(sessions()[0]?.analysis).toMatchObject({ total, isCurrent: true });

  appendFileSync(join(home, log.path), log.text);
  expect(sessions()[0]?.analysis).toMatchObject({ total, isCurrent: false });
  expect(board.countingFault).toBe('The disk is full.');
});
