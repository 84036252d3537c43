import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { scratchDir } from '../../../test/support/processes';
import { serve, useServer } from './support/server';

const SCRIPT = 'self.started = true;\nconsole.log("<b>é</b>")';
const FILES = {
  'index.html': `<script src="/app.js"></script><script id="start">${SCRIPT}</script>`,
  'sessions/index.html': '<h1>Sessions</h1>',
  '404.html': '<h1>No such page</h1>',
  '_next/static/app.js': '',
};

const dashboardDir = scratchDir();
for (const [name, content] of Object.entries(FILES)) {
  mkdirSync(dirname(join(dashboardDir, name)), { recursive: true });
  writeFileSync(join(dashboardDir, name), content);
}

const duties = { worker: false };
const server = useServer({ config: { dashboardDir }, duties });

async function header(path: string, name: string) {
  return (await server.call(`GET ${path}`)).headers.get(name);
}

test('a page may run its own inline scripts, and no others', async () => {
  const hash = createHash('sha256').update(SCRIPT).digest('base64');
  const policy = await header('/', 'content-security-policy');

  expect(policy).toContain(`script-src 'self' 'sha256-${hash}';`);
  expect(policy).toContain("frame-ancestors 'none'");
  expect(await header('/sessions/', 'content-security-policy')).toContain("script-src 'self';");
});

test('a page that the browser already has keeps its policy', async () => {
  const { headers } = await server.call('GET /');
  const again = await server.call('GET /', {
    'if-none-match': headers.get('etag')!,
    'cache-control': 'max-age=0',
  });

  expect(again.status).toBe(304);
  expect(again.headers.get('content-security-policy')).toBe(headers.get('content-security-policy'));
});

test.each([
  ['/', 'no-cache'],
  ['/_next/static/app.js', 'max-age=31536000, immutable'],
  ['/api/v1/usage', 'no-store'],
])('%s is cached as "%s"', async (path, caching) => {
  expect(await header(path, 'cache-control')).toBe(caching);
});

test('a page without its last slash is redirected, query and all', async () => {
  expect(await header('/sessions?sort=cost', 'location')).toBe('/sessions/?sort=cost');
});

test('an unknown page gets the 404 page, and an unknown route JSON', async () => {
  const page = await server.call('GET /nowhere/');
  const route = await server.call('GET /api/v1/nowhere');

  expect([page.status, await page.text()]).toEqual([404, FILES['404.html']]);
  expect(await route.json()).toEqual({ statusCode: 404, message: 'Cannot GET /api/v1/nowhere' });
});

test('a dashboard that was never built says so', async () => {
  const bare = await serve({ config: { dashboardDir: join(scratchDir(), 'missing') }, duties });
  const text = await (await bare.call('GET /')).text().finally(bare.stop);
  expect(text).toContain('has not been built');
});
