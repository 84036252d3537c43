import { instructionsOf } from '@burnwhy/contract';
import { rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { ClaudeLog } from '../../../fixtures/testing/claude-log';
import { CodexLog } from '../../../fixtures/testing/codex-log';
import { Laptop } from '../../../test/support/laptop';
import { StandInServer } from './testing/stand-in-server';

const START = '2026-03-02T09:00:00.000Z';

let server: StandInServer;
let laptop: Laptop;
let cwd: string;

function write(path: string, text: string, day: string) {
  laptop.write({ path, text });
  utimesSync(join(laptop.home, path), new Date(day), new Date(day));
}

const snapshots = () => server.records.filter((record) => record.kind === 'instructions');

beforeEach(async () => {
  server = await StandInServer.start();
  laptop = await new Laptop().connect(server.url);
  cwd = join(laptop.home, 'orchard');
  laptop.write({
    path: 'orchard/.git/config',
    text: '[remote "origin"]\nurl = https://example.com/farm/orchard',
  });
  write('orchard/CLAUDE.md', '# Greengages', '2026-02-01');
  write('orchard/AGENTS.md', 'Mirabelles', '2026-02-01');
  write('.claude/rules/quinces.md', 'Medlars', '2026-01-01');
});
afterEach(() => server.stop());

test("each agent's session sends its own files' sizes, and no content or personal name", async () => {
  laptop.write(
    new ClaudeLog('one', { cwd }).prompt(),
    new CodexLog('two', { cwd }).turn('turn').prompt(),
  );
  await laptop.output('sync');
  const fingerprint = expect.any(String);
  expect(snapshots().sort((left, right) => left.alwaysOnChars - right.alwaysOnChars)).toMatchObject(
    [
      { alwaysOnChars: 10, files: [{ chars: 10 }] },
      {
        at: Date.parse(START),
        modifiedAt: Date.parse('2026-02-01'),
        alwaysOnChars: 19,
        repoAlwaysOnChars: 12,
        files: [
          { fingerprint, path: 'CLAUDE.md', scope: 'repo', load: 'always', chars: 12 },
          { fingerprint, scope: 'user', load: 'always', chars: 7 },
        ],
      },
    ],
  );
  expect(server.wire).not.toMatch(/Greengages|Mirabelles|Medlars|quinces/);
  expect(server.wire).not.toContain(laptop.home);
});

test('a session keeps its snapshot when the files change, it grows, and it is sent again', async () => {
  const log = new ClaudeLog('one', { cwd }).prompt();
  laptop.write(log);
  await laptop.output('sync');
  write('orchard/CLAUDE.md', 'A much longer file', '2026-04-01');
  laptop.write(log.prompt());
  await laptop.output('sync');
  expect(snapshots()).toHaveLength(1);

  rmSync(join(laptop.burnwhyHome, 'state/checkpoints'), { recursive: true });
  await laptop.output('sync');
  expect(new Set(snapshots().map(({ key }) => key)).size).toBe(2);
  expect(instructionsOf(server.records, Date.parse(START))).toMatchObject({
    record: { repoAlwaysOnChars: 12 },
    assumed: false,
  });
});

test('a session whose directory is gone sends none', async () => {
  laptop.write(new ClaudeLog('one', { cwd: join(cwd, 'gone') }).prompt());
  await laptop.output('sync');
  expect(server.records.map(({ kind }) => kind)).toEqual(['prompt']);
});
