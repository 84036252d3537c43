import {
  type Flag,
  type FlagList,
  LIST_PRICES_ONLY,
  type SessionDetail,
  type SessionList,
} from '@burnwhy/contract';
import type { ReportedFlag } from '../../apps/collector-agent/src/reports/flag-report';
import type { SessionReport } from '../../apps/collector-agent/src/reports/session-report';
import { ClaudeLog } from '../../fixtures/testing/claude-log';
import { CodexLog, spawnedBy } from '../../fixtures/testing/codex-log';
import { Laptop } from '../support/laptop';
import { type RunningServer, startServer } from '../support/processes';

const PICKER = 'picker@example.com';

const TEAM_RULES = {
  thresholds: { loopRepeats: 9, loopRetryRepeats: 9, criticalUsd: 0.05 },
  custom: [{ name: 'blight', match: '(?i)fire blight', in: 'tool-results' }],
};

let server: RunningServer;
let readToken: string;
let laptop: Laptop;

function transcripts() {
  const stuck = new ClaudeLog('stuck').prompt();
  for (let pass = 0; pass < 6; pass++) {
    const input = { file_path: '/srv/orchard/trees.csv' };
    stuck.call(`read${pass}x`, 'Read', input, [3, 60, 20_000 + pass * 400, 400]);
    stuck.result(`read${pass}x`, 'row 7: Fire blight');
  }
  stuck.response('done', [3, 60, 22_400, 400]);

  // It inherits the loop, which must not be flagged or paid for again.
  const fork = new ClaudeLog('fork', { start: '2026-03-02T10:00:00.000Z' });
  fork.copy(stuck, { forkedFrom: { sessionId: 'stuck' } }).prompt();
  fork.call('dump', 'Bash', { command: 'cat harvest.log' }, [3, 60, 0, 23_000]);
  fork.result('dump', 'apple '.repeat(40_000)).response('dumped', [3, 60, 23_000, 90_000]);

  const parent = new CodexLog('parent').turn('plan').prompt().reply().count([30_000, 200]);
  const scout = new CodexLog('scout', spawnedBy('parent')).turn('look').prompt();
  for (let pass = 0; pass < 5; pass++) {
    scout.call(`make${pass}`, 'exec_command', { cmd: `make cider-${pass}` });
    scout.output(`make${pass}`, 'Chunk ID: 1\nProcess exited with code 2\nOutput:\nno apples');
    scout.count([40_000 + pass * 500, 300, 39_500 + pass * 500]);
  }
  return [stuck, fork, parent, scout];
}

async function get<Reply>(route: string) {
  const headers = { authorization: `Bearer ${readToken}` };
  return (await (await fetch(`${server.url}/api/v1/${route}`, { headers })).json()) as Reply;
}

async function setRules(rules: object) {
  const signIn = await fetch(await server.signInLink(PICKER), { redirect: 'manual' });
  const cookie = signIn.headers.getSetCookie()[0]!.split(';')[0]!;
  const reply = await fetch(`${server.url}/api/v1/settings`, {
    method: 'PUT',
    headers: { cookie, origin: server.url, 'content-type': 'application/json' },
    body: JSON.stringify({ timeZone: 'UTC', prices: LIST_PRICES_ONLY, rules }),
  });
  expect(reply.status).toBe(200);
}

const near = (usd: number | null) => (usd === null ? null : (expect.closeTo(usd, 8) as number));
const byKey = <Item extends Flag>(flags: Item[]) =>
  flags.toSorted((left, right) => left.key.localeCompare(right.key));

/** Ships, checks that both sides then say the same, and gives what they found. */
async function agreedFlags() {
  await laptop.output('sync');
  await server.settled(readToken);

  const local = byKey((await laptop.json<{ flags: ReportedFlag[] }>('flags')).flags);
  const served = byKey((await get<FlagList>('flags?minSeverity=info')).flags);
  expect(served).toMatchObject(
    local.map(({ rootSessionId, ...flag }) => ({ ...flag, usd: near(flag.usd) })),
  );

  const { sessions } = await get<SessionList>('sessions');
  expect(sessions).toHaveLength(3);
  for (const { id, sessionId } of sessions) {
    const { total, models, score, causes, flags } = await laptop.json<SessionReport>(
      'last',
      sessionId,
    );
    const detail = await get<SessionDetail>(`sessions/${id}`);
    expect({ ...detail, flags: byKey(detail.flags) }).toMatchObject({
      total,
      models,
      score,
      causes: causes.map((cause) => ({ ...cause, usd: near(cause.usd) })),
      flags: byKey(flags).map(({ key, severity, usd }) => ({ key, severity, usd: near(usd) })),
    });
  }
  return served.map(({ sessionId, kind, severity }) => `${sessionId} ${kind} ${severity}`);
}

beforeAll(async () => {
  server = await startServer();
  readToken = await server.token(PICKER, 'read', 'admin');
  laptop = new Laptop(...transcripts());
  await laptop.connect(server.url, await server.token(PICKER, 'ship'));
});
afterAll(() => server.stop());

test("a laptop and the server find the same flags and dollars, by default and by the team's rules", async () => {
  const byDefault = await agreedFlags();
  expect(byDefault).toEqual(
    expect.arrayContaining(['stuck loop warning', 'scout error-streak warning']),
  );
  expect(byDefault).not.toContain('fork loop warning');

  await setRules(TEAM_RULES);

  const byTeamRules = await agreedFlags();
  expect(byTeamRules).toEqual(
    expect.arrayContaining(['stuck custom warning', 'scout error-streak critical']),
  );
  expect(byTeamRules).not.toContainEqual(expect.stringContaining('loop'));
});
