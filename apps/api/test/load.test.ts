import { sessionListSchema, spendSummarySchema } from '@burnwhy/contract';
import { eventually } from '../../../test/support/eventually';
import { holdLock } from '../../../test/support/hold-lock';
import { BacklogRepository } from '../src/analysis/backlog.repository';
import { Sweeper } from '../src/analysis/sweeper';
import { AnalysisQueue } from '../src/queue/analysis.queue';
import { batchOf, chunk, prompt, request, session } from './support/batches';
import { type Teammate, useServer } from './support/server';

const LIMIT = 10;

const server = useServer({ config: { maxSessionRecords: LIMIT } });
let dev: Teammate;
let colleague: Teammate;

// Without the sweep, history stays pending for as long as a test needs a backlog.
beforeAll(() => server.app.get(Sweeper).onModuleDestroy());
beforeEach(async () => {
  [dev, colleague] = [await server.teammate(), await server.teammate()];
});
afterEach(() => jest.restoreAllMocks());

const names = (prefix: string, count: number) =>
  Array.from({ length: count }, (_, index) => `${prefix}${index}`);

/** Large enough to be a backfill's. */
const history = (name: string) =>
  chunk(
    session(
      name,
      names(name, 200).map((key) => prompt(key)),
    ),
  );
const live = (name: string) => chunk(session(name, [request(name, { at: Date.now() })]));

const post = (sender: Teammate, source: object) =>
  server.call('POST /api/v1/ingest', sender.shipToken, batchOf(source));
const withoutJobs = () => jest.spyOn(server.app.get(AnalysisQueue), 'hurry').mockImplementation();

describe("one device's backfill", () => {
  test("is not waited for by a live session's job", async () => {
    const sessions = names('old', 50).map((name) => session(name, [request(name)]));
    await dev.ship({ ...history('all'), sessions });
    await colleague.ship(live('now'));

    await eventually('the live session', async () => (await dev.pending()) <= 50);

    const { current } = await dev.get('spend/summary', spendSummarySchema);
    expect([current.requests, await dev.pending()]).toEqual([1, 50]);
  });

  test('comes after a live session in the sweep too', async () => {
    withoutJobs();
    await dev.ship(history('old'));
    await colleague.ship(live('now'));

    const [id] = await server.app.get(BacklogRepository).lease(1);

    expect(await server.sql(`SELECT person_id FROM sessions WHERE id = ${id}`)).toEqual([
      { person_id: colleague.id },
    ]);
  });

  test("is slowed with 429 only while someone else's live session is overdue", async () => {
    withoutJobs();
    // No time passes, however slow the machine is.
    jest.spyOn(performance, 'now').mockReturnValue(0);
    const makeOverdue = () =>
      server.sql(`
        UPDATE sessions SET not_before = now() - interval '1 minute';
        UPDATE team SET analyser_seen_at = now()`);
    await dev.ship(live('own'));
    await makeOverdue();
    await dev.ship(history('a'));
    await dev.ship(history('b'));

    await colleague.ship(live('late'));
    await makeOverdue();
    const slowed = await post(dev, history('c'));
    expect([slowed.status, slowed.headers.get('retry-after')]).toEqual([429, '3']);
    expect((await post(dev, live('small'))).status).toBe(200);

    await server.analyse();
    expect((await post(dev, history('c'))).status).toBe(200);
  });

  test("cannot take the connections that others' batches need", async () => {
    await dev.ship(history('stuck'));
    const lock = await holdLock(server.databaseUrl, 'SELECT FROM sources FOR UPDATE');
    const flood = Array.from({ length: 20 }, () => post(dev, history('stuck')));

    const refused = await Promise.race(flood);
    expect([refused.status, refused.headers.get('retry-after')]).toEqual([429, '1']);
    expect(await colleague.ship(live('now'))).toMatchObject({ accepted: 1 });

    await lock.release();
    const statuses = (await Promise.all(flood)).map(({ status }) => status);
    expect(new Set(statuses)).toEqual(new Set([200, 429]));
  });
});

describe('a session that is full', () => {
  const filling = names('p', LIMIT).map((name) => prompt(name));
  const shipTo = (...records: ReturnType<typeof prompt>[]) =>
    dev.ship(chunk(session('long', records)));
  const reason = `its session has reached the server's limit of ${LIMIT} records`;
  beforeEach(() => shipTo(...filling));

  test('refuses further records with the reason, but takes requests and other sessions', async () => {
    const ack = await dev.ship(
      chunk(session('other', [prompt('fits')])),
      chunk(session('long', [request('billed'), prompt('excess')])),
    );
    expect(ack).toEqual({ accepted: 2, rejected: [{ source: 1, session: 0, record: 1, reason }] });
  });

  test('keeps its figures, but its turns are for the laptop to show', async () => {
    await shipTo(request('billed'));
    const short = chunk(session('short', [prompt('asked'), request('answered')]));
    await dev.ship(short);
    await dev.ship(short);
    await server.analyse();
    const { sessions } = await dev.get('sessions', sessionListSchema);
    const open = (name: string, part: string) => {
      const { id } = sessions.find(({ sessionId }) => sessionId === name)!;
      return server.call(`GET /api/v1/sessions/${id}${part}`, dev.readToken);
    };

    for (const part of ['/view', '/export']) {
      const reply = await open('long', part);
      expect(reply.status).toBe(422);
      expect(await reply.text()).toMatch(/over 2 records.*burnwhy open/);
      expect((await open('short', part)).status).toBe(200);
    }
    expect((await open('long', '')).status).toBe(200);
  });

  test('refuses requests too at twice the limit, and never what it holds', async () => {
    const requests = names('r', LIMIT).map((name) => request(name));
    await shipTo(...requests);

    const ack = await shipTo(request('excess'), ...filling, ...requests);

    expect(ack).toEqual({
      accepted: 2 * LIMIT,
      rejected: [{ source: 0, session: 0, record: 0, reason }],
    });
  });
});
