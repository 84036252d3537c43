import {
  addDays,
  appliedFixSchema,
  branchSpendSchema,
  causeSpendSchema,
  OTHER,
  repoSummarySchema,
  savingsSchema,
  type SharedRecord,
  spendBreakdownSchema,
  spendChangeSchema,
  spendSummarySchema,
  squadListSchema,
  squadSchema,
  TOO_FEW_PEOPLE,
  toolReportSchema,
} from '@burnwhy/contract';
import {
  chunk,
  conversation,
  DAY,
  keyOf,
  NOON,
  repeated,
  request,
  session,
  WEB,
} from './support/batches';
import { lastingToday } from '../../../test/support/midnight';
import { dollars, sumOf } from './support/dollars';
import { everyGet, repliesTo, showing } from './support/every-reply';
import { type Headers, type Teammate, useServer } from './support/server';

const server = useServer();
const JUNE_10 = 'from=2026-06-10&to=2026-06-10';
let team: Teammate[], admin: Teammate, asAdmin: Headers;

beforeAll(async () => {
  admin = await server.teammate('admin');
  asAdmin = await admin.browser();
  team = [admin];
  while (team.length < 7) team.push(await server.teammate());
});
beforeEach(() =>
  server.sql('DELETE FROM visibility; DELETE FROM squad_members; DELETE FROM squads'),
);

const setMinimum = (minimumGroupSize: number | null) =>
  server.call('PUT /api/v1/visibility', asAdmin, { mode: 'private', minimumGroupSize });

async function refusalOf(path: string) {
  const reply = await server.call(`GET /api/v1/${path}`, asAdmin);
  const { message } = (await reply.json()) as { message?: string };
  return reply.status === TOO_FEW_PEOPLE ? message : reply.status;
}

/** A looping session with bulky results and instructions, whose every name holds `mark`. */
function work(name: string, mark: string, fields: { repo?: string; startedAt?: number } = {}) {
  const call = { tool: `tool-${mark}`, server: `server-${mark}`, skill: `skill-${mark}` };
  const steps = repeated(6).map((step) => ({ ...step, call, result: { chars: 30_000 } }));
  const { startedAt = NOON, repo = `example.com/acme/${mark}` } = fields;
  const model = mark === 'common' ? 'claude-sonnet-4-6' : 'claude-opus-4-6';
  const records = conversation(name, steps, startedAt).map((record): SharedRecord =>
    record.kind === 'request' ? { ...record, model } : record,
  );
  const chars = 20_000;
  records.push({
    kind: 'instructions',
    key: keyOf(`${name}-files`),
    at: startedAt,
    seq: 0,
    modifiedAt: startedAt - DAY,
    files: [...new Set(['common', mark])].map((file) => ({
      fingerprint: keyOf(file),
      path: `${file}.md`,
      scope: 'repo',
      load: 'always',
      chars,
    })),
    alwaysOnChars: chars,
    repoAlwaysOnChars: chars,
  });
  const names = { repo, branch: `branch-${mark}`, clientVersion: `version-${mark}` };
  return chunk(session(name, records, { startedAt, ...names }));
}

describe('a minimum group size', () => {
  const COMMON = 'example.com/acme/common';

  // Three people share every common name. The rare ones have two people and a service account.
  beforeEach(async () => {
    for (const person of team.slice(1, 4)) {
      await person.ship(work('now', 'common'), work('then', 'common', { startedAt: NOON - DAY }));
    }
    for (const person of [team[1]!, team[2]!, await server.serviceAccount()]) {
      await person.ship(work('apart', 'rare'), work('within', 'rare', { repo: COMMON }));
    }
    await server.analyse();
  });

  test('keeps rare names out of every report and export', async () => {
    const member = await server.teammate();
    const all = await everyGet({ server, member: team[6]!, admin });
    const targets = all.map((target) => `${target}&${JUNE_10}`);
    const RARE = ['rare', 'claude-opus-4-6'];
    const before = showing(await repliesTo(server, targets, member.readToken), RARE);
    await setMinimum(3);
    const replies = await repliesTo(server, targets, member.readToken);

    expect(before).toEqual(
      expect.arrayContaining([
        ...['usage', 'savings', 'tools', 'repos', 'context/repos', 'flags/summary'],
        ...['daily', 'branches', 'versions', 'change', 'export'].map((name) => `spend/${name}`),
      ]),
    );
    expect(showing(replies, RARE)).toEqual([]);
    expect(showing(replies, ['common.md'])).toContain('context/repos');
    expect(showing(replies, ['branch-common'])).toContain('spend/branches');
  });

  test('folds rows, and leaves every total whole', async () => {
    const get = admin.get;
    const saved = async () =>
      sumOf((await get(`savings?${JUNE_10}`, savingsSchema)).savings.map(({ usd }) => usd));
    const savedBefore = await saved();
    const { current, previous } = await get(`spend/summary?${JUNE_10}`, spendSummarySchema);
    await setMinimum(3);

    const branches = await get(`spend/branches?${JUNE_10}`, branchSpendSchema);
    expect(branches.rows.map(({ repo, branch }) => `${repo} ${branch}`).sort()).toEqual([
      `${COMMON} branch-common`,
      `${COMMON} other`,
      'other other',
    ]);
    expect(branches.total).toBe(3);
    const { rows: tools } = await get(`tools?${JUNE_10}`, toolReportSchema);
    expect(tools).toMatchObject([
      { name: OTHER, server: null, current: { calls: 36 } },
      { name: 'tool-common', server: 'server-common', current: { calls: 18 } },
    ]);

    const csv = await (await server.call(`GET /api/v1/spend/export?${JUNE_10}`, asAdmin)).text();
    const lines = csv.trim().split('\r\n').slice(1);
    for (const rows of [
      branches.rows,
      (await get(`spend/breakdown?${JUNE_10}`, spendBreakdownSchema)).rows,
      (await get(`repos/summary?${JUNE_10}`, repoSummarySchema)).repos,
      (await get(`spend/causes?${JUNE_10}`, causeSpendSchema)).causes,
      lines.map((line) => ({ usd: Number(line.split(',').at(-1)) })),
    ]) {
      expect(sumOf(rows.map(({ usd }) => usd))).toEqual(dollars(current.usd!));
    }
    const { drivers } = await get(`spend/change?${JUNE_10}`, spendChangeSchema);
    expect(sumOf(drivers.map(({ usd }) => usd))).toEqual(dollars(current.usd! - previous.usd!));
    expect(drivers.map(({ label }) => label)).toEqual(
      expect.arrayContaining(['Move to other models', 'Results of other tools']),
    );
    expect(drivers.flatMap(({ repo, clientVersion }) => [repo, clientVersion])).not.toContain(
      OTHER,
    );
    expect(await saved()).toEqual(dollars(savedBefore));
  });

  test('refuses filters that narrow to fewer, in either period', async () => {
    for (const person of team.slice(1, 4)) {
      await person.ship(work('late', 'rare', { startedAt: NOON + DAY }));
    }
    await team[1]!.ship(work('alone', 'common', { startedAt: NOON + 5 * DAY }));
    await server.analyse();
    const targets = (await everyGet({ server, member: team[6]!, admin })).filter((target) =>
      /v1\/(usage|spend|savings|context|tools|coverage|flags\/|repos\/summary)[^?]*(?<!projection)\?/.test(
        target,
      ),
    );
    await setMinimum(3);

    expect(targets.length).toBeGreaterThan(15);
    for (const target of targets) {
      const path = target.replace('GET /api/v1/', '');
      expect([path, await refusalOf(`${path}&${JUNE_10}&model=claude-opus-4-6`)]).toEqual([
        path,
        'Fewer than 3 people match these filters in this period, so the figures could point to someone.',
      ]);
    }
    const later = 'from=2026-06-11&to=2026-06-11&repo=example.com/acme/rare';
    expect(await refusalOf(`usage?${later}`)).toBe(200);
    expect(await refusalOf(`spend/summary?${later}`)).toContain('that this one is compared with');
    expect(await refusalOf('usage?from=2026-06-15')).toContain('Fewer than 3 people worked');
    expect(await refusalOf('usage?model=absent')).toBe(200);
    expect(await refusalOf(`sessions?${JUNE_10}&model=claude-opus-4-6`)).toBe(200);

    async function effectOf(name: string, repo: string | null) {
      const fix = { kind: 'tool-output', name, repo, appliedOn: '2026-06-10' };
      const reply = await server.call('POST /api/v1/fixes', asAdmin, fix);
      return appliedFixSchema.parse(await reply.json()).effect.summary;
    }
    expect(await effectOf('tool-common', COMMON)).toContain('minimum group size');
    await setMinimum(null);
    expect(await effectOf('tool-rare', COMMON)).toContain('Too few to tell');
  });
});

describe('squads', () => {
  let today: string;
  beforeEach(async () => {
    today = await lastingToday();
  });

  /** The person at each position has spent $0.30 × 2^position, so a sum tells who is in it. */
  async function everyoneSpends(at: number) {
    for (const [position, person] of team.entries()) {
      const name = `at-${at}`;
      const requests = Array.from({ length: 2 ** position }, (_, index) =>
        request(`${name}-${index}`, { at }),
      );
      const repo = position === 0 ? 'example.com/acme/solo' : WEB;
      await person.ship(chunk(session(name, requests, { startedAt: at, repo })));
    }
    await server.analyse();
  }

  async function save(name: string, positions: number[], id?: string) {
    const members = positions.map((position) => team[position]!.id);
    const route = id ? `PUT /api/v1/squads/${id}` : 'POST /api/v1/squads';
    return squadSchema.parse(await (await server.call(route, asAdmin, { name, members })).json());
  }

  async function countedIn(squad: string, day = '2026-06-10') {
    const path = `spend/summary?squad=${squad}&from=${day}&to=${day}`;
    const { requests } = (await admin.get(path, spendSummarySchema)).current;
    return [...team.keys()].filter((position) => requests & (2 ** position));
  }

  test('a squad needs three people inside it and outside it, with no minimum set', async () => {
    await everyoneSpends(NOON);
    await save('Pair', [0, 1]);
    await save('Most', [2, 3, 4, 5, 6]);

    expect(await refusalOf('usage?squad=Pair')).toContain('Fewer than 3 people match');
    expect(await refusalOf('usage?squad=Pair&model=unused')).toBe(
      await refusalOf('usage?squad=Pair'),
    );
    expect(await refusalOf('usage?squad=Most')).toContain('outside this squad');
    expect(await refusalOf('usage?squad=Absent')).toBe(404);
  });

  test("a squad's rows fold too, and no edit changes whom it counts in the past", async () => {
    const tomorrow = addDays(today, 1);
    await everyoneSpends(NOON);
    await everyoneSpends(Date.parse(`${tomorrow}T00:00:01Z`));
    const { id } = await save('Web', [0, 1, 2]);
    expect(await countedIn('Web')).toEqual([0, 1, 2]);
    const { rows } = await admin.get('spend/breakdown?by=repo&squad=Web', spendBreakdownSchema);
    expect(rows.map(({ name }) => name)).toEqual([OTHER]);

    await save('Shop', [1, 2, 3], id);
    expect(await countedIn('Shop')).toEqual([0, 1, 2]);
    expect(await countedIn('Shop', tomorrow)).toEqual([1, 2, 3]);

    await save('Core', [2, 4, 5, 6]);
    expect(await countedIn('Core')).toEqual([4, 5, 6]);
    const { squads } = await admin.get('squads', squadListSchema);
    expect(squads.map(({ members }) => members.length)).toEqual([4, 2]);

    await server.call(`DELETE /api/v1/squads/${id}`, asAdmin);
    await save('Again', [0, 1, 3]);
    expect(await refusalOf(`usage?squad=Again&${JUNE_10}`)).toContain('Fewer than 3');
    const audited = await server.sql(
      "SELECT summary FROM audit_events WHERE action = 'squad.changed'",
    );
    expect(audited).toEqual([
      {
        summary: `Changed the squad "Web": renamed it "Shop"; added ${team[3]!.name}; removed ${admin.name}.`,
      },
    ]);
  });

  test('a taken name and an unknown member are refused by their field', async () => {
    await save('Web', []);
    const messageOf = async (name: string, members: string[]) => {
      const reply = await server.call('POST /api/v1/squads', asAdmin, { name, members });
      return ((await reply.json()) as { message: string }).message;
    };
    expect(await messageOf(' web ', [])).toBe('name: another squad has this name');
    expect(await messageOf('Core', [crypto.randomUUID()])).toMatch(/^members: nobody has/);
  });
});
