import type { UsageReport } from '@burnwhy/contract';
import { execFile } from 'node:child_process';
import { chmodSync, lstatSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Laptop } from '../../../test/support/laptop';
import { REPOSITORY } from '../../../test/support/processes';

const HOOKS = '.cursor/hooks.json';
const BURNWHY = `"${process.execPath}" "${join(REPOSITORY, 'bin/burnwhy.js')}"`;

function shell(env: Record<string, string>, command: string, input: string | Buffer) {
  return new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) => {
    execFile('/bin/sh', ['-c', command], { env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    ).stdin?.end(input);
  });
}

const piped = ({ home, env }: Laptop, args: string, input: string | Buffer) =>
  shell({ HOME: home, ...env }, `${BURNWHY} ${args}`, input);
const QUIET = { code: 0, stdout: '', stderr: '' };

describe('init', () => {
  test('merges, repeats and undoes, through a link and in the file’s own style', async () => {
    const theirs = { note: 'mine', version: 1, hooks: { stop: [{ command: './chime.sh' }] } };
    const text = `${JSON.stringify(theirs, null, '\t')}\n`;
    const laptop = new Laptop({ path: 'dotfiles.json', text }, { path: '.cursor/other', text: '' });
    const path = join(laptop.home, HOOKS);
    symlinkSync('../dotfiles.json', path);
    chmodSync(path, 0o640);

    await laptop.output('init', 'cursor');
    const installed = readFileSync(path, 'utf8');
    expect(JSON.parse(installed)).toMatchObject({
      hooks: { stop: [{ command: './chime.sh' }, {}], preCompact: [{}] },
    });
    expect(await laptop.output('init', 'cursor')).toContain('already');
    expect(readFileSync(path, 'utf8')).toBe(installed);
    await laptop.output('init', 'cursor', '--undo');
    expect(readFileSync(path, 'utf8')).toBe(text);
    expect([lstatSync(path).isSymbolicLink(), statSync(path).mode & 0o777]).toEqual([true, 0o640]);
  });

  test.each([
    ['{ "hooks": ', 'is not valid JSON'],
    ['{ "hooks": { "stop": "x" } }', 'hooks.stop'],
  ])('refuses %s', async (text, cause) => {
    const laptop = new Laptop({ path: HOOKS, text });
    const { code, stderr } = await laptop.run('init', 'cursor');
    expect([code, readFileSync(join(laptop.home, HOOKS), 'utf8')]).toEqual([2, text]);
    expect(stderr).toContain(cause);
  });
});

test('the installed command needs no environment, and concurrent turns each count once', async () => {
  const stale = { hooks: { stop: [{ command: '/old/node /old/burnwhy.js hook cursor stop' }] } };
  const laptop = new Laptop({ path: HOOKS, text: JSON.stringify(stale) });
  laptop.env.BURNWHY_HOME = join(laptop.home, "it's mine");
  await laptop.output('init', 'cursor');
  const { hooks } = JSON.parse(readFileSync(join(laptop.home, HOOKS), 'utf8')) as typeof stale;
  expect(hooks.stop).toHaveLength(1);

  const runs = ['a', 'b', 'c', 'a'].map((generation_id) => {
    const counts = { input_tokens: 1000, output_tokens: 10, cache_read_tokens: 400 };
    const about = { model: 'claude-4.5-sonnet-thinking', user_email: 'picker@example.com' };
    const event = { conversation_id: 'one', generation_id, padding: 'x'.repeat(200_000) };
    const input = `\uFEFF\uFEFF${JSON.stringify({ ...event, ...counts, ...about }, null, 1)}`;
    return shell({ HOME: laptop.home }, hooks.stop[0]!.command, input);
  });
  expect(await Promise.all(runs)).toEqual(runs.map(() => QUIET));

  const { agents } = await laptop.json<UsageReport>('stats');
  expect(agents.cursor?.total).toMatchObject({ input: 1800, output: 30, unpricedRequests: 0 });
  expect(agents).not.toHaveProperty('generic');
  const log = join(laptop.env.BURNWHY_HOME, 'state/hooks/cursor/session-one.jsonl');
  expect(statSync(log).mode & 0o777).toBe(0o600);
  expect(readFileSync(log, 'utf8').includes('example.com')).toBe(false);
});

test('the hook is quiet and succeeds on anything, and gives no verdict', async () => {
  const laptop = new Laptop({ path: 'file', text: '' });
  for (const input of ['', Buffer.from([0, 255, 123]), Buffer.alloc(9_000_000, '[')]) {
    expect(await piped(laptop, 'hook cursor stop', input)).toEqual(QUIET);
  }
  const unwritable = `--state "${join(laptop.home, 'file')}"`;
  expect(await piped(laptop, `hook cursor preToolUse ${unwritable}`, '{}')).toEqual({
    ...QUIET,
    stdout: '{}\n',
  });
  const { agents } = await laptop.status();
  expect(agents.find(({ id }) => id === 'cursor')).toMatchObject({
    malformedLines: 1,
    oversizedLines: 1,
  });
});

test('a cost without its input passes no gate', async () => {
  const laptop = new Laptop();
  const request = { v: 1, session: 's', id: '1', type: 'request', model: 'claude-haiku-4-5' };
  await piped(laptop, 'hook generic', JSON.stringify({ ...request, input: null, output: 5 }));
  expect(await laptop.run('assert', '--max-cost', '100')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('a count is missing'),
  });
});

test('generic events count once, and bad ones are named and counted', async () => {
  const laptop = new Laptop();
  const request = { v: 1, session: 's', id: '1', type: 'request', input: 100, output: 5 };
  const events = [
    request,
    { ...request, cache_read: 1 },
    { ...request, id: '2', input: 70, estimated: true },
    { ...request, id: '3', output: undefined },
    { ...request, v: 2 },
  ];
  const input = [...events.map((event) => JSON.stringify(event)), 'oops'].join('\n');
  const { code, stderr } = await piped(laptop, 'hook generic', input);
  expect([code, stderr]).toEqual([0, expect.stringContaining('no JSON object')]);

  expect((await laptop.json<UsageReport>('stats')).agents.generic).toMatchObject({
    sessions: 1,
    total: { input: 100, output: 5, cacheRead: null },
    estimated: { requests: 1, input: 70, output: 5 },
  });
  const { agents } = await laptop.status();
  expect(agents.find(({ id }) => id === 'generic')).toMatchObject({
    malformedLines: 2,
    unknownEntries: 1,
  });

  const checked = await piped(laptop, 'validate', input);
  expect(checked.code).toBe(1);
  expect(checked.stdout).toMatch(
    /^line 2: cache_read.*\nline 4: output: is missing\nline 5: v:.*\nline 6: not JSON/,
  );
});
