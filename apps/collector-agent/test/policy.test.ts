import type { CustomRule, SharedRecord } from '@burnwhy/contract';
import { join } from 'node:path';
import { ClaudeLog } from '../../../fixtures/testing/claude-log';
import { Laptop } from '../../../test/support/laptop';
import { startServer } from '../../../test/support/processes';
import { StandInServer } from './testing/stand-in-server';

let server: StandInServer;
beforeEach(async () => {
  server = await StandInServer.start();
});
afterEach(() => server.stop());

const QUOTA: CustomRule = {
  name: 'quota',
  match: 'quota (of|for) \\w+',
  in: 'tool-results',
  severity: 'warning',
};

function serve(...custom: CustomRule[]) {
  server.policy = { ...server.policy, rules: { custom } };
}

function sessionOf(name: string) {
  return new ClaudeLog(name)
    .prompt('Is there a quota of pears?')
    .call(`${name}-call`, 'Bash', { command: 'order crates' })
    .result(`${name}-call`, 'Over the quota for damsons');
}

const connected = () => new Laptop(sessionOf('first')).connect(server.url);
const matchesIn = (records: SharedRecord[]) =>
  records.flatMap(({ kind, rules }) => (rules ? [[kind, ...rules]] : []));

/** The records of one sync. */
async function synced(laptop: Laptop) {
  const before = server.records.length;
  await laptop.output('sync');
  return server.records.slice(before);
}

test("only the name of the team's rule leaves, and none of a local file's", async () => {
  serve(QUOTA);
  const laptop = await connected();
  laptop.write({ path: '.burnwhy.json', text: '{"custom": [{"name": "mine", "match": "Over"}]}' });
  expect(matchesIn(await synced(laptop))).toEqual([['tool-result', 'quota']]);
  expect(server.wire).not.toContain('damsons');
});

test('history is sent again when the patterns change, and differs in nothing else', async () => {
  const laptop = await connected();
  const plain = await synced(laptop);

  serve(QUOTA);
  const marked = await synced(laptop);
  expect(matchesIn(marked)).toHaveLength(1);
  expect(marked.map(({ rules, ...record }) => record)).toEqual(plain);

  serve({ ...QUOTA, severity: 'critical' });
  expect(await synced(laptop)).toEqual([]);
  serve();
  expect(await synced(laptop)).toEqual(plain);
});

test('a real server takes every record, and its totals stay as they were after the re-send', async () => {
  const laptop = await connected();
  const log = new ClaudeLog('placed', { cwd: join(laptop.home, 'orchard') });
  laptop.write(log.prompt().response('only', [10, 20]), {
    path: 'orchard/CLAUDE.md',
    text: 'Short',
  });
  const real = await startServer();
  try {
    const shipToken = await real.token(server.policy.email, 'ship');
    const readToken = await real.token(server.policy.email, 'read');
    const call = async (token: string, route: string, body?: object): Promise<unknown> => {
      const reply = await fetch(`${real.url}/api/v1/${route}`, {
        headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
        ...(body && { method: 'POST', body: JSON.stringify(body) }),
      });
      return reply.json();
    };
    const totalsAfterSync = async () => {
      expect((await synced(laptop)).map(({ kind }) => kind)).toContain('instructions');
      for (const batch of server.acknowledged.splice(0)) {
        expect(await call(shipToken, 'ingest', batch)).toMatchObject({ rejected: [] });
      }
      await real.settled(readToken);
      return call(readToken, 'spend/summary?from=2026-03-02&to=2026-03-02');
    };

    const before = await totalsAfterSync();
    expect(before).toMatchObject({ current: { requests: 2, sessions: 2 } });
    serve(QUOTA);
    laptop.write({ path: 'orchard/CLAUDE.md', text: 'Longer than it was' });
    expect(await totalsAfterSync()).toEqual(before);
  } finally {
    await real.stop();
  }
});

test('a running shipper applies new patterns to transcripts that have not changed', async () => {
  const laptop = await connected();
  const running = laptop.spawn('run');
  await running.printed(/from 1 transcript/);
  serve(QUOTA);
  laptop.write(sessionOf('second'));
  await running.printed(/from 2 transcripts/);
  expect(matchesIn(server.records)).toHaveLength(2);
  expect((await running.stop('SIGINT')).stderr).toContain('Custom rule quota was added');
});

test('a broken pattern costs only itself, and status says why', async () => {
  serve({ ...QUOTA, name: 'broken', match: '(' }, QUOTA);
  const laptop = await connected();
  expect(matchesIn(await synced(laptop))).toEqual([['tool-result', 'quota']]);
  expect(await laptop.output('status')).toMatch(/Not applied: .*missing\s+closing/);
});

test('preview shows the names that the next sync sends, with the server or without', async () => {
  const laptop = await connected();
  await synced(laptop);
  serve(QUOTA);
  const shown = await laptop.output('preview');
  expect((await laptop.status()).agents[0]).toMatchObject({ pendingSources: 1 });
  const records = shown
    .trim()
    .split('\n')
    .flatMap((line) => (JSON.parse(line) as { record?: SharedRecord }).record ?? []);
  expect(matchesIn(records)).toHaveLength(1);
  expect(await synced(laptop)).toEqual(records);

  server.stop();
  expect(await laptop.run('preview', '--all')).toMatchObject({
    stdout: shown,
    stderr: expect.stringContaining('as it was last fetched'),
  });
});

test('status reports each change once, and the patterns in force', async () => {
  serve(QUOTA);
  const laptop = await connected();
  serve({ ...QUOTA, name: 'frost', match: 'frost' });
  server.policy.timeZone = 'Europe/Oslo';
  server.policy.rules.thresholds = { loopRepeats: 9 };
  await synced(laptop);
  await synced(laptop);

  const { policyChanges, customRules } = await laptop.status();
  expect(policyChanges.map(({ change }) => change)).toEqual([
    'Custom rule quota was added: /quota (of|for) \\w+/ in tool results (warning).',
    'timeZone changed from "UTC" to "Europe/Oslo".',
    'rules.thresholds.loopRepeats changed from unset to 9.',
    'Custom rule quota was removed.',
    'Custom rule frost was added: /frost/ in tool results (warning).',
  ]);
  expect(customRules).toMatchObject([{ name: 'frost', match: 'frost', fault: null }]);
  expect(await laptop.output('status')).toMatch(/frost: \/frost\/[^]*quota was removed/);
});
