import { BATCH_LIMITS } from '@burnwhy/contract';
import { once } from 'node:events';
import { type IncomingMessage, request as httpRequest } from 'node:http';
import { gzipSync } from 'node:zlib';
import { batchOf, chunk, keyOf, prompt, request, session } from './support/batches';
import { type Headers, type Teammate, useServer } from './support/server';

const server = useServer({ duties: { worker: false } });
let dev: Teammate;
beforeAll(async () => void (dev = await server.teammate()));

const GZIP = { 'content-encoding': 'gzip' };
const good = chunk(session('good', [request('a')]));
const many = <Item>(count: number, make: (name: string) => Item) =>
  Array.from({ length: count }, (_, index) => make(`n${index}`));

async function post(body: unknown, headers: Headers = {}) {
  const reply = await server.call('POST /api/v1/ingest', { ...dev.shipToken, ...headers }, body);
  return (await reply.json()) as unknown;
}

/** Sends the start of a body and never its end, so any reply came without waiting for it. */
async function statusBeforeTheEnd(headers: Headers, start: Buffer) {
  const outgoing = httpRequest(`${server.url}/api/v1/ingest`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
  });
  outgoing.write(start);
  const [reply] = (await once(outgoing, 'response')) as [IncomingMessage];
  outgoing.destroy();
  return reply.statusCode;
}

test('a stranger is refused before the body is read', async () => {
  expect(await statusBeforeTheEnd({}, Buffer.from('{'))).toBe(401);
});

test('a body that announces too many bytes is refused before it is read', async () => {
  const headers = { ...dev.shipToken, 'content-length': String(BATCH_LIMITS.bodyBytes + 1) };
  expect(await statusBeforeTheEnd(headers, Buffer.from('{'))).toBe(413);
});

test('a body of unannounced length is refused as soon as it passes the limit', async () => {
  expect(await statusBeforeTheEnd(dev.shipToken, Buffer.alloc(BATCH_LIMITS.bodyBytes + 1))).toBe(
    413,
  );
});

test('a batch at every limit is accepted', async () => {
  const batch = batchOf(
    chunk(session('full', many(BATCH_LIMITS.records, prompt)), {
      retractions: many(BATCH_LIMITS.retractions, keyOf),
    }),
    ...many(BATCH_LIMITS.sources - 1, (name) => chunk(session(name, []))),
  );
  const ack = { accepted: BATCH_LIMITS.records, rejected: [] };
  const json = JSON.stringify(batch);

  expect(await post(Buffer.from(json.padEnd(BATCH_LIMITS.bodyBytes)))).toEqual(ack);
  expect(await post(gzipSync(json.padEnd(BATCH_LIMITS.inflatedBytes)), GZIP)).toEqual(ack);
});

const zipped = gzipSync(JSON.stringify(batchOf(good)));
const megabyte = gzipSync(Buffer.alloc(1024 * 1024));

test.each<[string, unknown, Headers, number, RegExp]>([
  ['too many bytes', Buffer.alloc(BATCH_LIMITS.bodyBytes * 3), {}, 413, /larger than 2097152/],
  ['a gigabyte in gzip', Buffer.concat(many(1024, () => megabyte)), GZIP, 413, /inflates to more/],
  [
    'too many records',
    batchOf(good, chunk(session('big', many(BATCH_LIMITS.records, prompt)))),
    {},
    413,
    /5001 records; at most 5000/,
  ],
  ['too many sources', batchOf(...many(501, () => good)), {}, 413, /501 sources/],
  [
    'too many retractions',
    batchOf({ ...good, retractions: many(10_001, keyOf) }),
    {},
    413,
    /10001 retractions/,
  ],
  ['truncated gzip', zipped.subarray(0, -20), GZIP, 400, /not valid gzip/],
  ['plain JSON called gzip', batchOf(good), GZIP, 400, /not valid gzip/],
  ['truncated JSON', Buffer.from('{"format":1,'), {}, 400, /not valid JSON/],
  ['bytes that are not UTF-8', Buffer.from([0x22, 0xff, 0x22]), {}, 400, /utf-8/],
  ['no body', undefined, {}, 400, /expected object/],
  ['a newer format', { format: 2, parcels: [] }, {}, 400, /format 2.*Upgrade the server/],
  ['a bad source', batchOf(good, { ...good, adapterVersion: 0 }), {}, 400, /sources\.1\.adapterV/],
  ['another encoding', zipped, { 'content-encoding': 'br' }, 415, /Content-Encoding/],
  ['another type', batchOf(good), { 'content-type': 'text/plain' }, 415, /Content-Type/],
])('%s: refused whole, with the cause', async (_, body, headers, statusCode, cause) => {
  expect(await post(body, headers)).toEqual({ statusCode, message: expect.stringMatching(cause) });
  expect(await server.sql('SELECT FROM sources')).toEqual([]);
});

test('an invalid record is rejected alone, by position and with a reason', async () => {
  const records = [
    request('before'),
    request('nul', { model: 'a\u0000b' }),
    request('surrogate', { branch: '\ud83d' }),
    request('negative', { usage: { input: -1 } }),
    prompt('k'.repeat(3000)),
    { ...prompt('future'), kind: 'hologram' },
    null,
    prompt('after'),
  ];
  const mixed = session('mixed', []);

  const ack = await dev.ship(good, { ...chunk(mixed), sessions: [{ ...mixed, records }] });

  expect(ack).toEqual({
    accepted: 3,
    rejected: [/^model/, /^branch/, /^usage\.input/, /^key/, /^kind/, /expected object/].map(
      (reason, index) => ({
        source: 1,
        session: 0,
        record: index + 1,
        reason: expect.stringMatching(reason),
      }),
    ),
  });
  expect(
    await server.sql('SELECT key FROM requests UNION SELECT key FROM records ORDER BY 1'),
  ).toEqual(expect.arrayContaining(['a', 'after', 'before'].map((name) => ({ key: keyOf(name) }))));
});

test('an invalid session rejects its own records and no others', async () => {
  const bad = session('bad', [request('b'), prompt('p')], { startedAt: 5 });

  const ack = await dev.ship({ ...good, sessions: [bad, ...good.sessions] });

  const reason = expect.stringMatching(/session is invalid: startedAt/);
  expect(ack).toEqual({
    accepted: 1,
    rejected: [0, 1].map((record) => ({ source: 0, session: 0, record, reason })),
  });
  expect(await server.sql('SELECT key FROM sessions')).toEqual([{ key: keyOf('good') }]);
});

test('fields that the wire format lacks are never stored', async () => {
  const extra = { text: 'a private thought' };
  const call = request('a');
  const records = [
    { ...prompt('p'), ...extra },
    { ...call, usage: { ...call.usage, ...extra } },
  ];
  const sessions = [{ session: { ...good.sessions[0]!.session, ...extra }, records }];

  await dev.ship({ ...good, tally: { ...good.tally, ...extra }, sessions });

  const rows = await server.sql(
    ['sources', 'sessions', 'records', 'requests']
      .map((table) => `SELECT t::text FROM ${table} t`)
      .join(' UNION ALL '),
  );
  expect(rows).toHaveLength(4);
  expect(JSON.stringify(rows)).not.toContain('private');
});

test.each([
  ['retractions', (junk: number[]) => ({ retractions: junk })],
  ['sessions', (junk: number[]) => ({ sessions: junk })],
  ['unknown', (junk: number[]) => ({ tally: { ...good.tally, unknown: junk } })],
])('a million invalid %s are too many before they are invalid', async (name, fieldsWith) => {
  const source = { ...good, ...fieldsWith(new Array<number>(1e6).fill(0)) };
  expect(await post(gzipSync(JSON.stringify({ ...batchOf(), sources: [source] })), GZIP)).toEqual({
    statusCode: 413,
    message: expect.stringContaining(`1000000 ${name}`),
  });
});

test('a record with a million invalid items in a list is rejected alone', async () => {
  const bloated = { ...prompt('p'), mentions: new Array<string>(1e6).fill('') };
  const batch = batchOf(chunk(session('bloated', [bloated, request('b')])));
  expect(await post(gzipSync(JSON.stringify(batch)), GZIP)).toMatchObject({
    accepted: 1,
    rejected: [{ record: 0, reason: expect.stringContaining('mentions') }],
  });
});
