import { deviceTicketSchema, tokenListSchema } from '@burnwhy/contract';
import { type Headers, useServer } from '../apps/api/test/support/server';
import { type Approval, tokenByApproval } from '../apps/collector-agent/src/shipping/approval';
import { officeNetwork } from '../apps/collector-agent/test/testing/office-network';
import { freePort } from './support/processes';

const server = useServer({ duties: { worker: false } });

const request = (method: string, code: string, browser: Headers, body?: object) =>
  server.call(`${method} /api/v1/device-requests/${encodeURIComponent(code)}`, browser, body);
const connect = (act: (approval: Approval) => unknown, url = server.url) =>
  tokenByApproval(url, (approval) => void act(approval), 10);
const newTicket = async () =>
  deviceTicketSchema.parse(await (await server.call('POST /api/auth/device')).json());
const statusOf = async (route: string, secret: string) =>
  (await server.call(`GET /api/v1/${route}`, { authorization: `Bearer ${secret}` })).status;

test("approval gives the device a ship token and no more, even an admin's", async () => {
  const browser = await (await server.teammate('admin')).browser();
  let shown: Approval | undefined;
  const secret = await connect((approval) => {
    shown = approval;
    const typed = approval.code.toLowerCase().replace('-', ' ');
    return request('PUT', typed, browser, { name: 'Work laptop', scope: 'read' });
  });
  const { tokens } = tokenListSchema.parse(
    await (await server.call('GET /api/v1/tokens', browser)).json(),
  );

  expect(shown).toMatchObject({ page: `${server.url}/connect/?code=${shown!.code}`, minutes: 10 });
  expect(tokens[0]).toMatchObject({ name: 'Work laptop', scope: 'ship' });
  expect([await statusOf('policy', secret), await statusOf('sessions', secret)]).toEqual([
    200, 403,
  ]);
  expect(JSON.stringify(await server.sql('SELECT * FROM device_requests'))).not.toContain(
    secret.slice(-32),
  );
});

test('approval works through a proxy, with a private authority', async () => {
  const browser = await (await server.teammate()).browser();
  const network = await officeNetwork(server.url);
  const { env } = process;
  process.env = network.env;
  try {
    const approve = ({ code }: Approval) => request('PUT', code, browser, { name: 'Office' });
    expect(await statusOf('policy', await connect(approve, network.url))).toBe(200);
  } finally {
    process.env = env;
    network.close();
  }
});

test('a secret is worth nothing until approved, and only one person can approve it', async () => {
  const { code, secret } = await newTicket();
  const browsers = [
    await (await server.teammate()).browser(),
    await (await server.teammate()).browser(),
  ];
  expect(await statusOf('policy', secret)).toBe(401);
  expect(await (await request('GET', code, browsers[0]!)).json()).toEqual({ sameNetwork: true });
  await server.sql(`UPDATE device_requests SET network = '203.0.113.1'`);
  expect(await (await request('GET', code, browsers[0]!)).json()).toEqual({ sameNetwork: false });

  const replies = await Promise.all(
    browsers.map((browser) => request('PUT', code, browser, { name: 'x' })),
  );
  expect(replies.map(({ status }) => status).sort((a, b) => a - b)).toEqual([204, 404]);
});

test('the device is told of a denial, an expiry, a wrong address and no server', async () => {
  const browser = await (await server.teammate()).browser();
  const never = () => undefined;
  await expect(connect(({ code }) => request('DELETE', code, browser))).rejects.toThrow('denied');
  await expect(
    connect(() => server.sql('UPDATE device_requests SET expires_at = now()')),
  ).rejects.toThrow('expired');
  await expect(connect(never, `${server.url}/api/nowhere`)).rejects.toMatchObject({ exitCode: 2 });
  await expect(connect(never, `http://127.0.0.1:${await freePort()}`)).rejects.toThrow(
    /Cannot reach .*ECONNREFUSED/,
  );
});

test('an expired code cannot be approved', async () => {
  const [{ code }, browser] = [await newTicket(), await (await server.teammate()).browser()];
  await server.sql(`UPDATE device_requests SET expires_at = expires_at - interval '10 minutes'`);
  expect((await request('PUT', code, browser, { name: 'x' })).status).toBe(404);
});

test('codes cannot be guessed at, nor asked for without end', async () => {
  const [{ code }, browser] = [await newTicket(), await (await server.teammate()).browser()];
  for (let guess = 0; guess < 10; guess++) await request('GET', 'AAAA-AAAA', browser);
  expect((await request('PUT', code, browser, { name: 'x' })).status).toBe(429);

  await server.sql('UPDATE attempts SET count = 100');
  await expect(connect(() => undefined)).rejects.toThrow('Too many attempts');
});
