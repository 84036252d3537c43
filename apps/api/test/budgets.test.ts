import {
  addDays,
  alertListSchema,
  budgetListSchema,
  cashSavingsSchema,
  cashSchema,
  savingsSchema,
  seatPlanSchema,
  type Usage,
} from '@burnwhy/contract';
import { lastingToday } from '../../../test/support/midnight';
import { Lookout } from '../src/alerts/lookout';
import { API, chunk, DAY, distinct, request, session, WEB, working } from './support/batches';
import { type Teammate, useServer } from './support/server';

const server = useServer();

const JUNE = 'from=2026-06-01&to=2026-06-30';

let today: string;
let admin: Teammate;
let team: Teammate[];
let asAdmin: (route: string, body?: object) => Promise<Response>;

beforeAll(async () => {
  // The tests say when it looks.
  await server.app.get(Lookout).onModuleDestroy();
  admin = await server.teammate('admin');
  team = [];
  for (let count = 0; count < 6; count++) team.push(await server.teammate());
  const browser = await admin.browser();
  asAdmin = (route, body) => server.call(route.replace(' ', ' /api/v1/'), browser, body);
});
beforeEach(async () => {
  today = await lastingToday();
  await server.sql(
    'DELETE FROM seat_plans; DELETE FROM budgets; DELETE FROM alerts; DELETE FROM squads; DELETE FROM recipients; DELETE FROM messages',
  );
});

let sessions = 0;

/** One session that costs `usd`, a multiple of three. */
function spend(
  usd: number,
  { at = Date.UTC(2026, 5, 10), repo = WEB, channel = undefined as Usage['channel'] } = {},
) {
  const name = `spend-${++sessions}`;
  const usage = { input: 0, output: (usd / 15) * 1e6, channel };
  return chunk(session(name, [request(name, { at, repo, usage })], { startedAt: at, repo }));
}

async function everyoneSpends(usd: number, fields?: Parameters<typeof spend>[1]) {
  for (const person of team) await person.ship(spend(usd, fields));
  await server.analyse();
}

function addPlan(holders: Teammate[], fields = {}) {
  const plan = { name: 'Max', agent: 'claude-code', monthlyUsd: 100, since: '2026-06-01' };
  return asAdmin('POST seat-plans', { ...plan, holders: holders.map(({ id }) => id), ...fields });
}

describe('cash', () => {
  const cash = (query = JUNE) => admin.get(`cash?${query}`, cashSchema);

  test("a seat covers its holder's work, unless the transcript names a channel", async () => {
    await team[0]!.ship(spend(6, { channel: 'bedrock' }));
    await team[5]!.ship(spend(9, { channel: 'subscription' }));
    await everyoneSpends(30);
    expect(await cash()).toMatchObject({
      listUsd: 195,
      perTokenUsd: 186,
      coveredUsd: 9,
      cashUsd: 186,
    });

    await addPlan(team.slice(0, 3));
    await addPlan(team, { name: 'Another agent', agent: 'codex', monthlyUsd: 10 });
    expect(await cash()).toEqual({
      listUsd: 195,
      perTokenUsd: 96,
      coveredUsd: 99,
      seatFeesUsd: 360,
      cashUsd: 456,
      withheld: null,
    });
    expect(await cash('from=2026-05-20&to=2026-06-15&agent=claude-code')).toMatchObject({
      seatFeesUsd: 150,
    });
    expect(await cash(`${JUNE}&repo=${WEB}`)).toMatchObject({ seatFeesUsd: null, cashUsd: 96 });
  });

  test("no plan, and no change to one, shows one person's spend", async () => {
    await everyoneSpends(30);
    expect(await (await addPlan(team.slice(0, 1))).json()).toMatchObject({
      statusCode: 400,
      message: expect.stringMatching(/^since: /),
    });

    const { id } = seatPlanSchema.parse(await (await addPlan(team.slice(0, 3))).json());
    const before = await cash();
    const holders = team.slice(1, 5).map((person) => person.id);
    const reply = await asAdmin(`PUT seat-plans/${id}`, { name: 'Max', monthlyUsd: 100, holders });
    expect(seatPlanSchema.parse(await reply.json()).holders).toHaveLength(4);
    expect(await cash()).toEqual(before);

    await asAdmin(`DELETE seat-plans/${id}`);
    await addPlan(team.slice(0, 5));
    expect(await cash()).toMatchObject({
      listUsd: 180,
      perTokenUsd: null,
      coveredUsd: null,
      cashUsd: null,
      withheld: expect.stringContaining('without a seat'),
    });
  });

  test('no filter shows where the only holder of a seat works', async () => {
    const tomorrow = addDays(today, 1);
    const at = Date.parse(tomorrow);
    await team[0]!.ship(spend(12, { at, repo: API }));
    await team[1]!.ship(spend(6, { at, repo: 'example.com/acme/docs' }));
    await everyoneSpends(30, { at });
    await addPlan(team.slice(0, 1), { since: tomorrow });

    const withheld = { coveredUsd: null, withheld: expect.stringContaining('with a seat') };
    for (const repo of [API, WEB, 'example.com/acme/docs']) {
      expect(await cash(`from=${tomorrow}&to=${tomorrow}&repo=${repo}`)).toMatchObject(withheld);
    }
  });

  test('a saving is cash only where the work is paid per token', async () => {
    const steps = [{ input: 'flood', result: { chars: 120_000 } }, ...distinct(14)];
    for (const person of team) await person.ship(working('flooded', steps));
    await server.analyse();
    await addPlan(team.slice(0, 3));

    const [saving] = (await admin.get('savings', savingsSchema)).savings;
    const [split] = (await admin.get('cash/savings', cashSavingsSchema)).savings;
    expect(split).toMatchObject({
      title: saving!.title,
      usd: saving!.usd,
      cashUsd: expect.closeTo(saving!.usd / 2, 9),
    });
  });
});

describe('budgets', () => {
  const now = () => ({ at: Date.parse(today) });

  test('each counts its own part of this month, and a small squad shows nothing', async () => {
    await team[0]!.ship(spend(12, { ...now(), repo: API }), spend(300));
    await everyoneSpends(30, now());
    await addPlan(team.slice(0, 3));
    await asAdmin('POST squads', { name: 'Pair', members: team.slice(0, 2).map(({ id }) => id) });
    for (const budget of [{}, { counts: 'cash' }, { squad: 'Pair' }, { repo: API }]) {
      expect((await asAdmin('POST budgets', { usd: 500, ...budget })).status).toBe(201);
    }

    expect((await team[1]!.get('budgets', budgetListSchema)).budgets).toMatchObject([
      { counts: 'list', spentUsd: 192 },
      { counts: 'cash', spentUsd: 390 },
      { squad: 'Pair', spentUsd: null, withheld: expect.stringContaining('Fewer than 3') },
      { repo: API, spentUsd: 12 },
    ]);
  });

  test.each([
    [{ repo: 'example.com/acme/wbe' }, 'repo: must be a repository with sessions'],
    [{ squad: 'Nobody' }, "squad: must be one of the team's squads"],
    [{ usd: 0 }, 'usd: '],
    [{ thresholds: [0.8] }, 'thresholds.0: '],
  ])('%j is refused', async (fields, message) => {
    const reply = await asAdmin('POST budgets', { usd: 500, ...fields });
    expect(await reply.json()).toEqual({
      statusCode: 400,
      message: expect.stringContaining(message),
    });
  });
});

describe('alerts', () => {
  /** Looks twice at once, as two workers would. */
  async function raised() {
    const lookout = server.app.get(Lookout);
    await Promise.all([lookout.look(), lookout.look()]);
    return (await admin.get('alerts', alertListSchema)).alerts;
  }

  test('a threshold is raised and sent once, and the next one too', async () => {
    await asAdmin('POST recipients', {
      topic: 'alerts',
      channel: 'email',
      address: 'platform@example.com',
    });
    await everyoneSpends(15, { at: Date.parse(today) });
    await asAdmin('POST budgets', { usd: 100, thresholds: [50, 80, 100] });
    expect((await asAdmin('POST budgets', { usd: 100 })).status).toBe(409);
    await raised();
    await everyoneSpends(3, { at: Date.parse(today) });
    await raised();

    const titles = ['The team has used 108% of its budget', 'The team has used 90% of its budget'];
    expect((await raised()).map(({ title }) => title)).toEqual(titles);
    const sent = await server.sql(
      'SELECT subject FROM deliveries JOIN messages ON messages.id = message_id ORDER BY messages.id DESC',
    );
    expect(sent.map(({ subject }) => subject)).toEqual(titles);
  });

  test('an unusual day names its driver, once history has stopped arriving', async () => {
    const yesterday = addDays(today, -1);
    const at = Date.parse(yesterday);
    const usual = Array.from({ length: 10 }, (_, index) =>
      spend(15, { at: at - (index + 1) * DAY }),
    );
    await admin.ship(...usual, spend(60, { at }));
    await server.analyse();
    expect(await raised()).toEqual([]);
    await server.sql(`UPDATE sessions SET received_at = received_at - interval '1 minute'`);

    expect(await raised()).toMatchObject([
      {
        kind: 'unusual-day',
        title: expect.stringContaining('cost 4.0 times a usual day'),
        summary: expect.stringMatching(
          /^It cost \$60\.00, against \$15\.00.* driver is .*[Oo]utput/,
        ),
        path: `/spend/?from=${yesterday}&to=${yesterday}`,
      },
    ]);
  });

  test('devices that fall silent together are one alert, which names nobody', async () => {
    const lastSeen = (people: Teammate[], days: number) =>
      server.sql(`
        UPDATE tokens SET created_at = now() - interval '90 days', last_used_at = now() - interval '${days} days'
        WHERE person_id IN (${people.map(({ id }) => `'${id}'`).join()})`);
    await lastSeen(team.slice(0, 2), 9);
    await lastSeen(team.slice(2, 3), 5);
    await lastSeen(team.slice(3, 4), 60);
    const alerts = await raised();
    await lastSeen(team, 0);

    expect(alerts).toMatchObject([
      { kind: 'silent-device', title: expect.stringMatching(/^2 devices /) },
    ]);
    expect(JSON.stringify(alerts)).not.toMatch(/dev\d/);
  });

  test('a changed format needs more than one strange file, and is raised once', async () => {
    const strange = (count: number) => ({
      ...spend(3),
      tally: {
        entries: 100,
        bookkeeping: [],
        unknown: [{ type: 'turn.v2', count }],
        malformed: 0,
        oversized: 0,
      },
    });
    await admin.ship(strange(40), strange(40), strange(9));
    expect(await raised()).toEqual([]);
    await admin.ship(strange(40));
    await raised();
    await admin.ship(strange(40));

    expect(await raised()).toMatchObject([
      {
        title: 'Claude Code seems to have changed its format',
        summary: expect.stringMatching(/^3 recent .*"turn\.v2"/),
      },
    ]);
  });
});
