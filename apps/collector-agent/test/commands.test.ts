import type { SharedRecord, SharedSession } from '@burnwhy/contract';
import {
  appendFileSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { ClaudeLog } from '../../../fixtures/testing/claude-log';
import { CodexLog } from '../../../fixtures/testing/codex-log';
import { buildFixtureHome } from '../../../fixtures/testing/databases';
import { REPOSITORY } from '../../../test/support/processes';
import { Laptop } from '../../../test/support/laptop';
import { StandInServer } from './testing/stand-in-server';

let server: StandInServer;
beforeEach(async () => {
  server = await StandInServer.start();
});
afterEach(() => server.stop());

function fixtureLaptop() {
  const laptop = new Laptop();
  buildFixtureHome(laptop.home);
  return laptop;
}

function filesUnder(folder: string) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());
}

async function previewOf(laptop: Laptop, ...args: string[]) {
  const lines = (await laptop.output('preview', ...args)).split('\n').filter(Boolean);
  return lines.map(
    (line) => JSON.parse(line) as { record?: SharedRecord; session?: SharedSession },
  );
}

describe('wrong usage exits with 2 and names the cause', () => {
  test.each([
    [['sync'], /Not connected/],
    [['run'], /Not connected/],
    [['connect', 'team.example.com', '--token', 't'], /starts with https/],
    [['connect', 'http://me:secret@127.0.0.1', '--token', 't'], /user name or password/],
    [['config', 'set', 'sharing', 'all'], /off, metadata, text/],
    [['config', 'set', 'sharing', 'off', '--repo', 'shop'], /"\*\/shop"/],
    [['config', 'set', 'sharing', 'off', '--repo', '.'], /not in a checkout/],
    [['config', 'unset', 'sharing', '--repo', 'a.org/b'], /No level is set/],
    [['connect', 'http://127.0.0.1', '--token', 'two words'], /token alone/],
    [['stats', '--from', '2026-02-30'], /--from.*YYYY-MM-DD/],
    [['stats', '--from', '2026-03-02', '--to', '2026-03-01'], /before --from/],
    [['stats', '--by', 'person'], /day, repo, model or agent/],
    [['stats', '--timezone', 'Mars/Olympus'], /IANA/],
    [['harvest'], /unknown command/],
  ])('%j', async (args, message) => {
    expect(await new Laptop().run(...args)).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });
});

describe('connect', () => {
  test('sends no record, and keeps the token from other users', async () => {
    const laptop = await fixtureLaptop().connect(`${server.url}/`);
    expect(server.attempts).toBe(0);
    expect(statSync(join(laptop.burnwhyHome, 'connection.json')).mode & 0o077).toBe(0);
    expect(await laptop.status()).toMatchObject({ server: server.url, email: server.policy.email });
  });

  test('with a wrong token keeps the connection that worked', async () => {
    const laptop = await new Laptop().connect(server.url);
    expect((await laptop.run('connect', server.url, '--token', 'bad')).code).toBe(2);
    expect((await laptop.run('sync')).code).toBe(0);
  });

  test('to another server is refused while a shipper runs, which would send all at once', async () => {
    const laptop = await new Laptop(new ClaudeLog('pears').prompt()).connect(server.url);
    const other = await StandInServer.start();
    other.policy.destination = 'elsewhere';
    const shipper = laptop.spawn('run');
    try {
      await shipper.printed(/Shipped/);
      expect(await laptop.run('connect', other.url, '--token', 'good-token')).toMatchObject({
        code: 1,
        stderr: expect.stringContaining('Stop it first'),
      });
      expect(await laptop.output('connect', server.url, '--token', 'good-token')).toContain(
        'Connected',
      );
    } finally {
      await shipper.stop();
      other.stop();
    }
  });

  test('a damaged connection is named, without showing the token', async () => {
    const laptop = await new Laptop().connect(server.url);
    writeFileSync(join(laptop.burnwhyHome, 'connection.json'), '{"token": good-token');
    const { code, stderr } = await laptop.run('sync');
    expect([code, stderr]).toEqual([2, expect.stringMatching(/connection\.json.*not JSON/)]);
    expect(stderr).not.toContain('good-token');
  });
});

test("homes add tells one agent's folder from a whole home", async () => {
  const log = new ClaudeLog('pears').prompt();
  const laptop = new Laptop({ path: log.path.replace('.claude', 'work'), text: log.text });
  expect(await laptop.output('homes', 'add', 'work')).toContain('(Claude Code: 1 transcript)');
});

describe('what leaves', () => {
  const CONTENT = [
    'ripeness window',
    'seven days',
    'ripeAfterDays',
    'npm test -- harvest',
    'week 17',
    'north slope',
    'after the frost',
    'kilograms',
    'litres',
    'no corks',
    'Damsons',
    'north-west',
    '/srv',
  ];

  test('holds no content, path or host name, and nor does what is kept', async () => {
    const laptop = await fixtureLaptop().connect(server.url);
    const transcripts = filesUnder(join(REPOSITORY, 'fixtures/home')).map((path) =>
      readFileSync(path),
    );
    expect(CONTENT.filter((text) => !transcripts.join().includes(text))).toEqual([]);

    await laptop.output('sync');
    await laptop.output('stats');
    expect(server.records.length).toBeGreaterThan(80);
    const secrets = [...CONTENT, laptop.home, `"${hostname()}"`];
    expect(secrets.filter((text) => server.wire.includes(text))).toEqual([]);

    const kept = filesUnder(laptop.burnwhyHome).map((path) => readFileSync(path, 'utf8'));
    expect(CONTENT.filter((text) => kept.join().includes(text))).toEqual(['/srv']);
  });

  test('is what preview showed, which needs no server', async () => {
    const laptop = fixtureLaptop();
    const shown = await previewOf(laptop);
    await (await laptop.connect(server.url)).output('sync');
    expect(server.records).toEqual(shown.flatMap(({ record }) => record ?? []));

    expect(await previewOf(laptop)).toEqual([]);
    expect(await previewOf(laptop, '--all')).toEqual(shown);
  });

  test('doctor reports on each agent that it finds, and on the others in one check', async () => {
    const laptop = new Laptop(new ClaudeLog('odd').prompt('Hello').response('r', [1, 1]));
    const [transcript] = filesUnder(join(laptop.home, '.claude'));
    appendFileSync(transcript!, '{"type":"novelty"}\n{"torn\n');
    const { sections } = await laptop.json<{ sections: { id: string }[] }>('doctor');
    const saying = (outcome: string, words: RegExp) => ({
      outcome,
      message: expect.stringMatching(words),
    });

    expect(sections.slice(sections.findIndex(({ id }) => id === 'canary') + 1)).toMatchObject([
      {
        id: 'claude-code',
        checks: [
          saying('ok', /^1 session in 1 file/),
          saying('ok', /^1 of \d entries unknown .*novelty \(1\)/),
          saying('warning', /1 malformed line/),
          saying('note', /leave no usage/),
        ],
      },
      { id: 'absent', checks: [saying('note', /^Codex, /)] },
    ]);
  });

  test("leaves the agents' folders as they were", async () => {
    const laptop = await fixtureLaptop().connect(server.url);
    const snapshot = () =>
      ['.claude', '.codex']
        .flatMap((folder) => filesUnder(join(laptop.home, folder)))
        .map((path) => [path, readFileSync(path, 'latin1')]);
    const before = snapshot();
    for (const command of ['sync', 'stats', 'status']) await laptop.output(command);
    expect(snapshot()).toEqual(before);
  });
});

describe('damage costs only its line or file, and status counts it', () => {
  const log = new ClaudeLog('damaged').response('a', [1, 1]).response('b', [2, 2]);
  const [first, second] = log.text.split('\n');
  const text = `\uFEFF${first}\r\n{"torn":\n${'x'.repeat(100e6)}\n${second}\r\n{"type":"assist`;
  const counts = { malformedLines: 1, oversizedLines: 1, halfWrittenLines: 1 };

  test('before and after a sync', async () => {
    const rollout = { path: `${new CodexLog('thread').path}.zst`, text: 'not zstd at all, sorry' };
    const laptop = new Laptop({ path: log.path, text }, rollout);
    const link = join(laptop.home, dirname(log.path), 'link.jsonl');
    symlinkSync('nowhere', link);
    const expected = [
      { ...counts, unreadable: [{ path: link }], damaged: [join(laptop.home, log.path)] },
      { unreadable: [{ reason: expect.stringContaining('zstd') }] },
    ];
    expect((await laptop.status()).agents.slice(0, 2)).toMatchObject(expected);

    await laptop.connect(server.url);
    expect(await laptop.run('sync')).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('1 malformed line, 1 oversized line, 2 unreadable files'),
    });
    expect(server.records.filter(({ kind }) => kind === 'request')).toHaveLength(2);
    expect((await laptop.status()).agents.slice(0, 2)).toMatchObject(expected);
    expect(await laptop.output('status')).toContain('1 half-written line');
  });
});
