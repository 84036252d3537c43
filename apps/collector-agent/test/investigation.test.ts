import type { Comparison } from '@burnwhy/sessions';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { linkSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ClaudeLog } from '../../../fixtures/testing/claude-log';
import { CodexLog, spawnedBy } from '../../../fixtures/testing/codex-log';
import { buildFixtureHome } from '../../../fixtures/testing/databases';
import { zstdFrames } from '../../../fixtures/testing/log';
import { Laptop } from '../../../test/support/laptop';
import { REPOSITORY } from '../../../test/support/processes';
import type { ListedSession } from '../src/commands/list';
import type { FindingsSummary } from '../src/reports/search-report';

type Found = FindingsSummary & Record<'hits' | 'touches', Record<string, unknown>[]>;

const PASSWORD = 'Zq81xKp0vTr5';
const EDIT = { file_path: '/srv/orchard/src/press.ts', old_string: 'mill', new_string: 'crush' };

const stuck = new ClaudeLog('aaaa-stuck').prompt(
  `Log in to postgres://ops:${PASSWORD}@db.example.com`,
);
for (let pass = 0; pass < 25; pass++) {
  stuck.call(`make${pass}x`, 'Bash', { command: 'make cider' });
  stuck.result(`make${pass}x`, `Exit code 2\n\u001B[2Jno apples ${'.'.repeat(2000)}`, {
    isError: true,
  });
}
const fork = new ClaudeLog('bbbb-fork', { start: '2026-03-03T09:00:00Z' })
  .copy(stuck)
  .prompt('Try the quinceCrusher.')
  .call('edit', 'Edit', EDIT)
  .result('edit', 'Edited.');
const scout = new ClaudeLog(fork.sessionId, { agentId: 'scout' }).response('scout', [9000, 10]);
// It copied only what followed a compaction, so its first request is not its origin's first.
const resumed = new ClaudeLog('cccc-resumed', { start: '2026-03-04T09:00:00Z' });
resumed.line({
  type: 'system',
  subtype: 'compact_boundary',
  timestamp: stuck.lines.at(-3)!.timestamp,
});
for (const line of stuck.lines.slice(-2)) resumed.raw({ ...line, sessionId: resumed.sessionId });
resumed
  .prompt('<command-name>/try</command-name><command-args>the medlar</command-args>')
  .response('medlar', [10, 10]);

const parent = new CodexLog('parent').turn('one').prompt().reply().count([10, 1]);
const child = new CodexLog('child', spawnedBy('parent'))
  .turn('two')
  .reply('梨の収穫')
  .count([10, 1]);
const escaped = child.text.replace(/[^\n -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16)}`);

const laptop = new Laptop(stuck, fork, scout, resumed, parent, {
  path: `${child.path}.zst`,
  // The word lies across two frames, and so across two chunks.
  text: zstdFrames(...escaped.split(/(?<=\\u53ce)/)),
});
laptop.write({ path: 'orchard/CLAUDE.md', text: 'Press gently.\n' });

describe('search', () => {
  test("finds an escaped word in a compressed subagent, under the agent's own id", async () => {
    expect((await laptop.json<Found>('search', '収穫')).hits).toMatchObject([
      { sessionId: 'child', rootSessionId: 'parent', turn: 1, kind: 'reply', snippet: '梨の収穫' },
    ]);
  });

  test('prices a fork with its subagents and without what it copied, as "list" does', async () => {
    const { sessions } = await laptop.json<{ sessions: ListedSession[] }>('list');
    for (const [word, sessionId] of [
      ['QUINCE', fork.sessionId],
      ['medlar', resumed.sessionId],
    ]) {
      const { total } = sessions.find((listed) => listed.sessionId === sessionId)!;
      expect(await laptop.json('search', word!)).toMatchObject({
        sessions: [{ sessionId }],
        total,
      });
    }
  });

  test('groups hits by session for a terminal, and passes on no escape sequence', async () => {
    const output = await laptop.output('search', 'apples', 'is:error', '--limit', '2');
    expect(output).toMatch(
      /^cccc-resumed\n[^]*^bbbb-fork\n.*\n {2}turn 1, Bash result, inherited/m,
    );
    expect(output).toContain('26 hits in the latest 2 sessions');
    expect(output).not.toContain('\u001B');
  });

  test('reads databases and documents too', async () => {
    const everyAgent = new Laptop();
    buildFixtureHome(everyAgent.home);
    const { sessions } = await everyAgent.json<Found>('search', 'kind:prompt e');
    const agents = sessions.map(({ agent }) => agent);
    expect(agents).toEqual(
      expect.arrayContaining(['opencode', 'goose', 'cline', 'copilot', 'gemini']),
    );
  });

  test('refuses a query that it cannot answer', async () => {
    const { code, stderr } = await laptop.run('search', 'agent:abacus');
    expect([code, stderr]).toEqual([2, expect.stringContaining('agent:abacus is not known')]);
  });
});

test('history lists the turns that touched a file', async () => {
  expect((await laptop.json<Found>('history', 'src/press')).touches).toMatchObject([
    { sessionId: fork.sessionId, turn: 26, access: 'edit', path: EDIT.file_path },
  ]);
});

test('export redacts unless asked, whatever the sharing level, and no text is cached', async () => {
  await laptop.output('config', 'set', 'sharing', 'off');
  writeFileSync(join(laptop.home, 'fork.html'), '', { mode: 0o644 });
  await laptop.output('export', 'bbbb', '-o', 'fork.html');
  expect(statSync(join(laptop.home, 'fork.html')).mode & 0o777).toBe(0o600);
  const html = readFileSync(join(laptop.home, 'fork.html'), 'utf8');
  expect(html).toMatch(/^<!doctype html>[^]*quinceCrusher/);
  expect(html).not.toContain(PASSWORD);
  expect(html).not.toContain('/srv/orchard');
  expect(await laptop.output('export', 'bbbb', '--text', 'full')).toContain(PASSWORD);
  expect(await laptop.output('export', 'bbbb', '--text', 'none')).not.toContain('quince');

  const kept = readdirSync(laptop.burnwhyHome, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'))
    .join('');
  expect(kept).toContain(fork.sessionId);
  expect(kept).not.toMatch(new RegExp(`quince|apples|${PASSWORD}`));
});

test('export will not overwrite a transcript, whichever one it reads', async () => {
  const copy = join(laptop.home, 'copy.jsonl');
  writeFileSync(copy, stuck.text);
  linkSync(join(laptop.home, stuck.path), join(laptop.home, 'linked.md'));
  for (const [session, target] of [
    [copy, 'linked.md'],
    ['bbbb', 'copy.jsonl'],
  ] as const) {
    expect((await laptop.run('export', session, '-o', target)).stderr).toContain('is a transcript');
    expect(readFileSync(join(laptop.home, target), 'utf8')).toBe(stuck.text);
  }
});

test('export takes - for standard output, and names a target that cannot be one', async () => {
  expect(await laptop.output('export', 'bbbb', '-o', '-')).toContain('quinceCrusher');
  expect(await laptop.run('export', 'bbbb', '-o', 'absent/fork.md')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('a folder that exists'),
  });
});

test('search says when the shell has taken the quotes of a phrase', async () => {
  expect((await laptop.run('search', 'cmd:make cider')).stderr).toContain('one by one');
  expect((await laptop.run('search', 'cmd:"make cider"')).stderr).toBe('');
});

test('diff sets two sessions side by side', async () => {
  const output = await laptop.output('diff', 'aaaa', 'bbbb');
  expect(output).toMatch(/^Failed calls +25 +0 +-25$/m);
  expect(output).toMatch(/press\.ts +- +1 edit$/m);
  const { tools } = await laptop.json<Comparison>('diff', 'aaaa', 'bbbb');
  expect(tools[0]).toEqual({ id: 'Bash', name: 'Bash', a: 25, b: 0 });
});

describe('mcp', () => {
  const client = new Client({ name: 'test', version: '1' });
  beforeAll(() => {
    const args = [join(REPOSITORY, 'bin/burnwhy.js'), 'mcp'];
    const env = { ...laptop.env, HOME: laptop.home, USERPROFILE: laptop.home };
    return client.connect(
      new StdioClientTransport({ command: process.execPath, args, env, cwd: laptop.home }),
    );
  });
  afterAll(() => client.close());

  async function call(name: string, input: Record<string, unknown>) {
    const { content, isError } = await client.callTool({ name, arguments: input });
    return { text: (content as { text: string }[])[0]!.text, isError };
  }

  const CALLS: [string, Record<string, unknown>, string][] = [
    ['search', { query: 'quince' }, '"snippet":"Try the quinceCrusher."'],
    ['list_sessions', {}, '"sessionId":"cccc-resumed"'],
    ['file_history', { path: 'press.ts' }, '"turn":26'],
    ['context_audit', { directory: 'orchard' }, '"path":"CLAUDE.md"'],
    ['session_summary', { session: 'aaaa' }, '"turns":{"first":1,"last":25}'],
    ['session_messages', { session: 'bbbb', lens: 'diffs' }, '"diff":"-mill\\n+crush"'],
    ['turn_context', { session: 'aaaa', turn: 3, around: 0 }, 'more characters]'],
  ];

  test('lists its tools, all read-only', async () => {
    const { tools } = await client.listTools();
    expect(tools.map(({ name, annotations }) => [name, annotations?.readOnlyHint])).toEqual(
      CALLS.map(([name]) => [name, true]),
    );
  });

  test.each(CALLS)('answers %s', async (name, input, expected) => {
    expect((await call(name, input)).text).toContain(expected);
  });

  test('shows a slash command as it was typed', async () => {
    const { text } = await call('session_messages', { session: 'cccc', lens: 'prompts' });
    expect(text).toContain('"text":"/try the medlar"');
  });

  test('gives a long list in small pages that leave nothing out', async () => {
    const turns: number[] = [];
    let offset: number | undefined = 0;
    while (offset !== undefined) {
      const { text } = await call('session_messages', { session: 'aaaa', lens: 'errors', offset });
      const page = JSON.parse(text) as { items: { turn: number }[]; nextOffset?: number };
      expect(text.length).toBeLessThan(6100);
      turns.push(...page.items.map(({ turn }) => turn));
      offset = page.nextOffset;
    }
    expect(turns).toEqual(Array.from({ length: 25 }, (_, index) => index + 1));
  });

  test('says what is wrong with a call', async () => {
    expect(await call('turn_context', { session: 'aaaa', turn: 99 })).toEqual({
      text: 'There is no turn 99. The last is 25.',
      isError: true,
    });
  });
});
