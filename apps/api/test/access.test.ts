import {
  appliedFixSchema,
  createdTokenSchema,
  flagListSchema,
  LIST_PRICES_ONLY,
} from '@burnwhy/contract';
import { Controller, Get, Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { AuthModule } from '../src/auth/auth.module';
import { CONFIG, type Config } from '../src/config/config';
import { Database } from '../src/database/database';
import { Log } from '../src/logging/log';
import { createApp, type Duties } from '../src/server/create-app';
import { nestOptions } from '../src/server/nest-options';
import { RootModule } from '../src/server/root.module';
import { INSTALLATION, type Installation } from '../src/team/installation';
import { batchOf, troubled, WEB } from './support/batches';
import { type Headers, useServer } from './support/server';

const server = useServer();

const CALLERS = ['nobody', 'ship', 'read', 'member', 'admin'] as const;
const REPORT = [401, 403, 200, 200, 200];

/** The status that each of CALLERS gets. */
const ROUTES: Record<string, number[]> = {
  'GET /healthz': [200, 200, 200, 200, 200],
  'GET /readyz': [200, 200, 200, 200, 200],
  'GET /api/auth/magic-link/verify': [302, 302, 302, 302, 302],
  'POST /api/auth/sign-out': [200, 200, 200, 200, 200],
  'GET /api/v1/policy': [401, 200, 403, 403, 403],
  'POST /api/v1/ingest': [401, 200, 403, 403, 403],
  'GET /api/v1/usage': REPORT,
  'GET /api/v1/spend/summary': REPORT,
  'GET /api/v1/spend/daily': REPORT,
  'GET /api/v1/spend/breakdown': REPORT,
  'GET /api/v1/spend/branches': REPORT,
  'GET /api/v1/spend/versions': REPORT,
  'GET /api/v1/spend/causes': REPORT,
  'GET /api/v1/spend/change': REPORT,
  'GET /api/v1/spend/projection': REPORT,
  'GET /api/v1/spend/export': REPORT,
  'GET /api/v1/savings': REPORT,
  'GET /api/v1/fixes': REPORT,
  'POST /api/v1/fixes': [401, 403, 403, 201, 201],
  'DELETE /api/v1/fixes/:id': [401, 403, 403, 204, 204],
  'GET /api/v1/context/trend': REPORT,
  'GET /api/v1/context/repos': REPORT,
  'GET /api/v1/context/cache': REPORT,
  'GET /api/v1/tools': REPORT,
  'GET /api/v1/coverage': REPORT,
  'GET /api/v1/flags': REPORT,
  'GET /api/v1/flags/summary': REPORT,
  'GET /api/v1/flags/trend': REPORT,
  'PUT /api/v1/flags/dismissal': [401, 403, 403, 204, 404],
  'GET /api/v1/sessions': REPORT,
  'GET /api/v1/sessions/:id': [401, 403, 200, 200, 404],
  'GET /api/v1/repos': REPORT,
  'GET /api/v1/repos/summary': REPORT,
  'GET /api/v1/status': REPORT,
  'GET /api/v1/me': REPORT,
  'GET /api/v1/settings': REPORT,
  'PUT /api/v1/settings': [401, 403, 403, 403, 200],
  'GET /api/v1/tokens': [401, 403, 403, 200, 200],
  'POST /api/v1/tokens': [401, 403, 403, 201, 201],
  'DELETE /api/v1/tokens/:id': [401, 403, 403, 204, 404],
};

const NEW_TOKEN = { scope: 'read', name: 'script' };
const newFix = (name: string) => ({ kind: 'tool-output', name, appliedOn: '2026-06-10' });
const BODIES: Record<string, unknown> = {
  'POST /api/v1/ingest': batchOf(),
  'POST /api/v1/tokens': NEW_TOKEN,
  'PUT /api/v1/settings': { timeZone: 'UTC', prices: LIST_PRICES_ONLY },
};

function foundation() {
  const { app } = server;
  return {
    config: app.get<Config>(CONFIG),
    log: app.get(Log),
    database: app.get(Database),
    installation: app.get<Installation>(INSTALLATION),
  };
}

async function routesOf(duties: Duties) {
  const app = await createApp(foundation(), duties);
  const routes: string[] = [];
  const fastify = app.getHttpAdapter().getInstance();
  fastify.addHook('onRoute', ({ method, url }) => void routes.push(`${String(method)} ${url}`));
  await app.init();
  await app.close();
  // Fastify adds a HEAD for each GET, and Swagger UI has files of its own.
  return routes.filter((route) => !/^HEAD | \/api\/docs\//.test(route)).sort();
}

test('the table has every route', async () => {
  expect(await routesOf({ api: true, worker: false })).toEqual(Object.keys(ROUTES).sort());
});

test('a worker has no route but its health checks', async () => {
  expect(await routesOf({ api: false, worker: true })).toEqual(['GET /healthz', 'GET /readyz']);
});

test.each(Object.entries(ROUTES))('%s answers %j', async (route, expected) => {
  // The member owns both tokens, and whatever an id names. The admin's own tokens must add nothing.
  const [member, admin] = [await server.teammate(), await server.teammate('admin')];
  const owner = /:id|dismissal/.test(route) ? member : admin;
  const credentials: Record<(typeof CALLERS)[number], Headers> = {
    nobody: {},
    ship: owner.shipToken,
    read: owner.readToken,
    member: await member.browser(),
    admin: await admin.browser(),
  };

  async function ownFlag() {
    await member.ship(troubled('loop'));
    await server.analyse();
    return (await member.get('flags?dismissed=include', flagListSchema)).flags[0]!;
  }

  async function idFor(caller: string) {
    if (route.includes('/tokens/')) {
      const reply = await server.call('POST /api/v1/tokens', credentials.member, NEW_TOKEN);
      return createdTokenSchema.parse(await reply.json()).id;
    }
    if (route.includes('/fixes/')) {
      const reply = await server.call('POST /api/v1/fixes', credentials.member, newFix(caller));
      return appliedFixSchema.parse(await reply.json()).id;
    }
    return (await ownFlag()).session;
  }

  async function bodyFor(caller: string) {
    if (route.endsWith('/dismissal')) return { ...(await ownFlag()), dismissed: true };
    return route === 'POST /api/v1/fixes' ? newFix(caller) : BODIES[route];
  }

  const statuses = [];
  for (const caller of CALLERS) {
    const target = route.includes(':id') ? route.replace(':id', await idFor(caller)) : route;
    const headers = { origin: server.url, ...credentials[caller] };
    statuses.push((await server.call(target, headers, await bodyFor(caller))).status);
  }
  expect(statuses).toEqual(expected);
});

test("no report names another person or points to their session, even in an admin's eyes", async () => {
  const [owner, admin] = [await server.teammate(), await server.teammate('admin')];
  await owner.ship(troubled('loop', 'confidential', { repo: WEB }));
  await server.analyse();
  await server.call('POST /api/v1/fixes', await owner.browser(), newFix('Bash'));
  const { session, key } = (await owner.get('flags', flagListSchema)).flags[0]!;
  const headers = await admin.browser();

  const reports = Object.keys(ROUTES).filter((route) => ROUTES[route] === REPORT);
  const replies = await Promise.all(reports.map((route) => server.call(route, headers)));
  const seen = (await Promise.all(replies.map((reply) => reply.text()))).join('\n');

  expect(seen).toContain(WEB);
  for (const secret of [owner.id, owner.email.split('@')[0]!, session, key, 'confidential']) {
    expect(seen).not.toContain(secret);
  }
});

test.each(Object.keys(ROUTES).filter((route) => !/^GET|ingest/.test(route)))(
  '%s refuses a browser on another site',
  async (route) => {
    const { cookie } = await (await server.teammate('admin')).browser();
    const origins: Headers[] = [
      {},
      { origin: 'null' },
      { origin: 'https://elsewhere.example.com' },
      { origin: 'http://127.0.0.1' },
    ];
    for (const origin of origins) {
      const reply = await server.call(route, { cookie, ...origin }, BODIES[route]);
      expect(await reply.json()).toEqual({
        statusCode: 403,
        message: expect.stringContaining('Origin'),
      });
    }
  },
);

test('a route that declares no access is closed even to an admin', async () => {
  @Controller()
  class ForgetfulController {
    @Get('forgotten')
    secret() {
      return 'secret';
    }
  }
  @Module({ controllers: [ForgetfulController] })
  class ForgetfulModule {}

  const app = await NestFactory.create<NestFastifyApplication>(
    RootModule.of(foundation(), [AuthModule, ForgetfulModule]),
    new FastifyAdapter(),
    nestOptions(new Log('silent')),
  );
  await app.init();
  const headers = await (await server.teammate('admin')).browser();
  const reply = await app.inject({ url: '/forgotten', headers });
  await app.close();

  expect(reply.statusCode).toBe(403);
});

test.each([
  'POST /api/auth/sign-in/magic-link',
  'POST /api/auth/sign-up/email',
  'POST /api/auth/update-user',
  'GET /api/auth/list-sessions',
])("better-auth's %s is not served", async (route) => {
  const browser = await (await server.teammate('admin')).browser();
  expect((await server.call(route, browser)).status).toBe(404);
});

test('OpenAPI describes every route, with its parameters, body and reply', async () => {
  const document = (await (await server.call('GET /api/docs/openapi.json')).json()) as {
    paths: Record<string, Record<string, { parameters: { name: string }[] }>>;
  };
  const { paths } = document;
  const described = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace('{id}', ':id')}`),
  );
  const json = ['content', 'application/json', 'schema', 'properties'];

  expect(described.sort()).toEqual(Object.keys(ROUTES).sort());
  expect(paths['/api/v1/spend/daily']!.get!.parameters.map(({ name }) => name)).toEqual([
    'from',
    'to',
    'agent',
    'model',
    'repo',
    'by',
  ]);
  expect(paths['/api/v1/usage']!.get).toHaveProperty(['responses', '200', ...json, 'agents']);
  expect(paths['/api/v1/ingest']!.post).toHaveProperty(['requestBody', ...json, 'sources']);
  expect(paths['/api/v1/settings']!.put).toMatchObject({
    summary: expect.stringContaining('settings'),
    responses: { 403: { description: expect.stringContaining('admin') } },
    requestBody: expect.anything(),
  });
});
