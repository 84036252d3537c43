import {
  coverageSchema,
  dailySpendSchema,
  flagListSchema,
  LIST_PRICES_ONLY,
  policySchema,
  spendSummarySchema,
  teamSettingsSchema,
  toolReportSchema,
} from '@burnwhy/contract';
import { AnalysisModule } from '../src/analysis/analysis.module';
import { AnalysisService } from '../src/analysis/analysis.service';
import { BasisService } from '../src/analysis/basis.service';
import { EvidenceRepository } from '../src/analysis/evidence.repository';
import { Sweeper } from '../src/analysis/sweeper';
import { AnalysisQueue } from '../src/queue/analysis.queue';
import { chunk, conversation, request, session, SONNET, troubled } from './support/batches';
import { type Headers, type Teammate, useServer } from './support/server';

const server = useServer();
let admin: Teammate;
let browser: Headers;

// Nothing is analysed here unless a test asks for it.
beforeAll(async () => {
  admin = await server.teammate('admin');
  browser = await admin.browser();
  await server.app.get(Sweeper).onModuleDestroy();
});
beforeEach(async () => {
  jest.spyOn(server.app.get(AnalysisQueue), 'hurry').mockImplementation();
  await restart();
  await configure({ rules: {} });
});
afterEach(() => jest.restoreAllMocks());

const oneRequest = chunk(session('s', [request('a')]));
const sonnetAt = (input: number) => ({
  prices: { models: [{ model: SONNET, input, output: 0 }], aliases: [] },
});

const totals = async () => (await admin.get('spend/summary', spendSummarySchema)).current;
const sweep = () => server.app.get(Sweeper).sweep(new AbortController().signal);
const basis = () => server.app.get(BasisService).current();
const restart = () => server.app.get(BasisService).onModuleInit();

function configure(settings: object) {
  const body = { timeZone: 'UTC', prices: LIST_PRICES_ONLY, ...settings };
  return server.call('PUT /api/v1/settings', browser, body);
}

/** Analyses the only session, stopping between reading and writing to let something else happen. */
async function analyseInterruptedBy(interruption: () => Promise<unknown>) {
  // Span export has an instance of its own.
  const repository = server.app.select(AnalysisModule).get(EvidenceRepository, { strict: true });
  const read = repository.read.bind(repository);
  let wasInterrupted = false;
  jest.spyOn(repository, 'read').mockImplementationOnce(async (ids) => {
    const evidence = await read(ids);
    await interruption();
    wasInterrupted = true;
    return evidence;
  });
  const [stored] = await server.sql('SELECT id FROM sessions');
  await server.app.get(AnalysisService).analyse([Number(stored!.id)], (await basis())!);
  expect(wasInterrupted).toBe(true);
}

describe('settings', () => {
  test('a price reprices history, flags included, and reaches shippers', async () => {
    await admin.ship(troubled('loop'));
    const figures = async () => {
      await server.analyse();
      return [(await totals()).usd!, (await admin.get('flags', flagListSchema)).flags[0]!.usd!];
    };
    await configure(sonnetAt(1));
    const before = await figures();

    await configure(sonnetAt(10));

    expect(await admin.pending()).toBe(1);
    expect(await figures()).toEqual(before.map((usd) => expect.closeTo(usd * 10, 9) as number));
    const policy = await server.call('GET /api/v1/policy', admin.shipToken);
    expect(policySchema.parse(await policy.json())).toMatchObject(sonnetAt(10));
  });

  test('an alias gives an unpriced model a price', async () => {
    await admin.ship(chunk(session('s', [request('a', { model: 'house-blend' })])));
    await server.analyse();
    expect(await totals()).toMatchObject({ usd: null, unpricedRequests: 1 });

    await configure({
      prices: { models: [], aliases: [{ model: 'house-blend', pricedAs: SONNET }] },
    });
    await server.analyse();

    expect(await totals()).toMatchObject({ usd: expect.closeTo(0.3), unpricedRequests: 0 });
  });

  test.each([
    ['a misspelt name', [{ model: SONNET, pricedAs: 'clod-sonnet' }]],
    [
      'a circle',
      [
        { model: 'hen', pricedAs: 'egg' },
        { model: 'egg', pricedAs: 'hen' },
      ],
    ],
  ])('an alias that leads to %s is refused', async (_, aliases) => {
    const settings = { timeZone: 'UTC', prices: { models: [], aliases } };
    const reply = await server.call('PUT /api/v1/settings', browser, settings);
    expect(reply.status).toBe(400);
    expect(await reply.text()).toContain(aliases[0]!.pricedAs);
  });

  test('a second price for one model and day is refused, however it is spelt', async () => {
    const models = ['house.blend', 'House-Blend'].map((model) => ({ model, input: 1, output: 1 }));
    const settings = { timeZone: 'UTC', prices: { models, aliases: [] } };
    const reply = await server.call('PUT /api/v1/settings', browser, settings);
    expect([reply.status, await reply.text()]).toEqual([400, expect.stringContaining('already')]);
  });

  test('a request whose counts are only estimated is not covered by prices', async () => {
    const estimated = request('b', { usage: { input: 10, estimated: true } });
    await admin.ship(chunk(session('s', [request('a'), estimated])));
    await server.analyse();
    expect((await admin.get('coverage', coverageSchema)).current.unpricedShare).toBe(0.5);
  });

  test("a tool is a server's only if all its calls are", async () => {
    const steps = ['browser', undefined].map((server, step) => ({
      input: `script-${step}`,
      call: { tool: 'exec', server },
    }));
    await admin.ship(chunk(session('s', conversation('s', steps))));
    await server.analyse();
    const { rows } = await admin.get('tools', toolReportSchema);
    expect(rows).toMatchObject([{ name: 'exec', server: null }]);
  });

  test.each([
    ['Asia/Kathmandu', '2026-06-10T18:15Z', ['2026-06-10', '2026-06-11']],
    ['Pacific/Kiritimati', '2026-06-10T10:00Z', ['2026-06-10', '2026-06-11']],
    // The end of a day that lasts 25 hours.
    ['America/New_York', '2026-11-02T05:00Z', ['2026-11-01', '2026-11-02']],
  ])('in %s, history is split at %s', async (timeZone, midnight, days) => {
    const at = Date.parse(midnight);
    await admin.ship(chunk(session('s', [request('a', { at: at - 1 }), request('b', { at })])));
    await server.analyse();
    expect((await admin.get('spend/daily', dailySpendSchema)).days).toHaveLength(1);

    await configure({ timeZone });
    await server.analyse();

    expect(await admin.get('spend/daily', dailySpendSchema)).toMatchObject({
      days,
      series: [{ usd: [expect.closeTo(0.3), expect.closeTo(0.3)] }],
    });
  });

  test('rules judge history again, reach shippers, and outlast a change that omits them', async () => {
    const rules = {
      thresholds: { loopRepeats: 9 },
      custom: [{ name: 'todo', match: 'TODO', in: 'both', severity: 'info' }],
    };
    const kinds = async () => {
      await server.analyse();
      return (await admin.get('flags', flagListSchema)).flags.map(({ kind }) => kind);
    };
    await admin.ship(troubled('loop'));
    expect(await kinds()).toEqual(['loop']);

    await configure({ rules });
    expect(await kinds()).toEqual([]);

    expect(await (await configure({ timeZone: 'Asia/Tokyo' })).json()).toMatchObject({ rules });
    const policy = await server.call('GET /api/v1/policy', admin.shipToken);
    expect(policySchema.parse(await policy.json()).rules).toEqual(rules);

    await configure({ rules: {} });
    expect(await kinds()).toEqual(['loop']);
  });

  test('faulty rules are refused, naming the key', async () => {
    const faults: [object, RegExp][] = [
      [{ rule: {} }, /"rule"/],
      [{ rules: { thresholds: { loopRepeat: 4 } } }, /^rules\.thresholds: .*"loopRepeat"/],
      [{ rules: { thresholds: { loopRepeats: 1 } } }, /^rules\.thresholds\.loopRepeats: /],
      [
        { rules: { custom: [{ name: 'a', match: '(' }] } },
        /^rules\.custom\.0\.match: is not an RE2/,
      ],
      [{ rules: { custom: [{ name: 'a', match: 'a\0' }] } }, /^rules\.custom\.0\.match: /],
    ];
    for (const [settings, message] of faults) {
      expect(await (await configure(settings)).json()).toEqual({
        statusCode: 400,
        message: expect.stringMatching(message),
      });
    }
    expect((await admin.get('settings', teamSettingsSchema)).rules).toEqual({});
  });

  test('saving the same settings, or invalid ones, changes nothing', async () => {
    await admin.ship(oneRequest);
    await server.analyse();

    expect((await configure({})).status).toBe(200);
    expect((await configure({ rules: {} })).status).toBe(200);
    expect(await (await configure({ timeZone: 'Mars/Olympus' })).json()).toEqual({
      statusCode: 400,
      message: expect.stringMatching(/^timeZone: must be an IANA/),
    });
    expect(await admin.pending()).toBe(0);
  });
});

describe.each([
  ['records arrive', () => admin.ship(chunk(session('s', [request('b')])))],
  ['prices change', () => configure(sonnetAt(6))],
])('when %s during an analysis', (_, change) => {
  test('the session stays pending', async () => {
    await admin.ship(oneRequest);
    await analyseInterruptedBy(change);
    expect((await totals()).usd).toBeCloseTo(0.3);
    expect(await admin.pending()).toBe(1);
  });

  test('it does not overwrite a later analysis that finished first', async () => {
    await admin.ship(oneRequest);
    await analyseInterruptedBy(() => change().then(() => server.analyse()));
    expect((await totals()).usd).toBeCloseTo(0.6);
    expect(await admin.pending()).toBe(0);
  });
});

describe('the sweep', () => {
  test('gets through a whole backlog in one go, and leaves each session to rest', async () => {
    const sessions = Array.from({ length: 300 }, (_, index) =>
      session(`s${index}`, [request(`r${index}`)]),
    );
    await admin.ship({ ...oneRequest, sessions });
    expect(await admin.pending()).toBe(300);
    const analyses = jest.spyOn(server.app.get(AnalysisService), 'analyse');
    const [clock] = await server.sql(`SELECT (now() + interval '1.9 seconds')::text AS soon`);

    await Promise.all([sweep(), sweep()]);

    expect(await totals()).toMatchObject({ sessions: 300, requests: 300 });
    expect(analyses.mock.calls.flatMap(([ids]) => ids)).toHaveLength(300);
    const restless = `SELECT FROM sessions WHERE not_before < '${String(clock!.soon)}'`;
    expect(await server.sql(restless)).toEqual([]);
  });
});

describe('versions of the analysis', () => {
  const startAnotherVersion = () =>
    server.sql(`UPDATE team SET analyser = 'another', analyser_seen_at = now(), epoch = epoch + 1`);

  test('starting the same version redoes nothing, and another redoes everything', async () => {
    await admin.ship(oneRequest);
    await server.analyse();
    await restart();
    expect(await admin.pending()).toBe(0);

    await server.sql(`UPDATE team SET analyser = 'the one before'`);
    await restart();
    expect(await admin.pending()).toBe(1);
  });

  test('a worker stands back while another version runs, and resumes once it is gone', async () => {
    await admin.ship(oneRequest);
    await startAnotherVersion();
    await sweep();
    expect(await admin.pending()).toBe(1);

    await server.sql(`UPDATE team SET analyser_seen_at = now() - interval '2 minutes'`);
    await sweep();
    expect(await admin.pending()).toBe(0);
  });
});
