import {
  boardSchema,
  fileHistorySchema,
  searchResultSchema,
  sessionPageSchema,
  sessionTextsSchema,
} from '@burnwhy/contract';
import { eventsOf } from '@burnwhy/sessions';
import { once } from 'node:events';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { get, type IncomingMessage } from 'node:http';
import { createServer } from 'node:net';
import { join } from 'node:path';
import type { z } from 'zod';
import { ClaudeLog } from '../../../fixtures/testing/claude-log';
import { expectAccessible, expectText } from '../../../test/dashboard/testing/expectations';
import { Faults } from '../../../test/dashboard/testing/faults';
import { DESKTOP } from '../../../test/dashboard/testing/screens';
import { describeWithBrowser, launchBrowser } from '../../../test/support/browser';
import type { Child } from '../../../test/support/child';
import { Laptop } from '../../../test/support/laptop';
import { freePort } from '../../../test/support/processes';

const PASSWORD = 'Zq81xKp0vTr5';
const PROMPT = `Log in to postgres://ops:${PASSWORD}@db.example.com <img src=x>`;
const EDIT = { file_path: '/srv/orchard/src/press.ts', old_string: 'mill', new_string: 'crush' };

const older = new ClaudeLog('aaaa-older').prompt(PROMPT).call('edit', 'Edit', EDIT);
older.result('edit', 'The quince is edited.');
const running = new ClaudeLog('bbbb-running', { start: '2026-03-03T09:00:00Z' });
running.prompt('Count the pears.').response('first', [10, 10]);

const laptop = new Laptop(older, running, {
  path: 'bin/xdg-open',
  text: '#!/bin/sh\nprintf %s "$1" > "$HOME/opened"\n',
});
const occupier = createServer();
let firstPort: number;
let viewer: Child;
let link: URL;

function call(path: string, secret = link.hash.replace('#secret=', '')) {
  return fetch(new URL(`/api/v1/${path}`, link), {
    headers: { authorization: `Bearer ${secret}` },
  });
}

async function read<Reply>(path: string, schema: z.ZodType<Reply>) {
  return schema.parse(await (await call(path)).json());
}

const idOf = async (q: string) => (await read(`search?q=${q}`, searchResultSchema)).sessions[0]!.id;

function append(change: () => unknown) {
  const before = running.text;
  change();
  laptop.append(running, running.text.slice(before.length));
}

beforeAll(async () => {
  firstPort = await freePort();
  await once(occupier.listen(firstPort, '127.0.0.1'), 'listening');
  chmodSync(join(laptop.home, 'bin/xdg-open'), 0o755);
  laptop.env.PATH = join(laptop.home, 'bin');
  viewer = laptop.spawn('watch', '--port', String(firstPort));
  link = new URL(await viewer.printed(/http:\S+(?=\n)/));
});

afterAll(async () => {
  occupier.close();
  await viewer.stop();
});

test('takes the next free port of the loopback address, and starts at the latest session', async () => {
  expect(link.hostname).toBe('127.0.0.1');
  expect(Number(link.port)).toBeGreaterThan(firstPort);
  expect(link.searchParams.get('id')).toBe(await idOf('pears'));
});

test('gives no data without the secret, and nothing to another host name or origin', async () => {
  const statusWith = async (headers: Record<string, string>) => {
    const [reply] = (await once(get(link, { headers }), 'response')) as [IncomingMessage];
    return reply.resume().statusCode;
  };
  const id = link.searchParams.get('id')!;
  const routes = ['view', 'view/texts?keys=aaaaaaaa', 'export'].map(
    (end) => `sessions/${id}/${end}`,
  );
  for (const route of [...routes, 'search', 'file-history?path=a']) {
    expect([route, (await call(route)).status]).toEqual([route, 200]);
    expect([route, (await call(route, 'guess')).status]).toEqual([route, 401]);
  }
  expect(await statusWith({})).toBe(200);
  expect(await statusWith({ host: `127.0.0.1.example.com:${link.port}` })).toBe(403);
  expect(await statusWith({ origin: `http://127.0.0.1:${firstPort}` })).toBe(403);
});

test("the browser's command line holds a link that works once, and not the secret", async () => {
  const note = join(laptop.home, 'opened');
  const opened = await viewer.until(
    'it opened a browser',
    () => existsSync(note) && readFileSync(note, 'utf8'),
  );
  const follow = () => fetch(String(opened), { redirect: 'manual' });

  expect(opened).not.toContain(link.hash.replace('#secret=', ''));
  expect((await follow()).headers.get('location')).toBe(link.href.replace(link.origin, ''));
  expect((await follow()).status).toBe(410);
});

test('has the board, but no route that steers', async () => {
  expect(await read('board', boardSchema)).toMatchObject({ steers: false });
  expect((await call('steering/launch')).status).toBe(404);
});

test('shows every word, and exports redacted text unless asked', async () => {
  const session = `sessions/${await idOf('quince')}`;
  const [prompt] = eventsOf((await read(`${session}/view`, sessionPageSchema)).view);
  const { texts } = await read(`${session}/view/texts?keys=${prompt!.key}`, sessionTextsSchema);
  const exported = async (query: string) => (await call(`${session}/export?${query}`)).text();

  expect(texts).toMatchObject([{ text: PROMPT }]);
  expect(await exported('format=markdown')).toContain('postgres://ops:');
  expect(await exported('format=markdown')).not.toContain(PASSWORD);
  expect(await exported('format=markdown&text=full')).toContain(PASSWORD);
});

test("lists sessions, pages through a search, and gives a file's history", async () => {
  expect(await read('search', searchResultSchema)).toMatchObject({
    count: 2,
    sessions: [{ opening: 'Count the pears.' }, { opening: PROMPT }],
  });
  expect(await read('search?q=kind:prompt&limit=1&offset=1', searchResultSchema)).toMatchObject({
    sessions: [{ sessionId: 'aaaa-older', hits: [{ kind: 'prompt', turn: 1 }] }],
  });
  expect(await read('file-history?path=press.ts', fileHistorySchema)).toMatchObject({
    sessions: [{ sessionId: 'aaaa-older', touches: [{ tool: 'Edit' }] }],
  });
});

test('names what is wrong with a request, and never takes an id for a path', async () => {
  const path = encodeURIComponent(join(laptop.home, older.path));
  expect(await (await call('search?q=is:odd')).json()).toMatchObject({
    statusCode: 400,
    message: expect.stringContaining('is:odd is not known'),
  });
  expect((await call(`sessions/${path}/view`)).status).toBe(404);
});

test('follows a transcript that grows, and one that is rewritten', async () => {
  const route = `sessions/${await idOf('pears')}/view`;
  const turns = async () => (await read(route, sessionPageSchema)).view.threads[0]!.turns.length;
  const { revision } = await read(route, sessionPageSchema);
  expect((await call(`${route}?unless=${revision}`)).status).toBe(204);

  append(() => running.response('second', [10, 10]));
  expect((await call(`${route}?unless=${revision}`)).status).toBe(200);
  expect(await turns()).toBe(2);

  running.lines.pop();
  laptop.write(running);
  expect(await turns()).toBe(1);
});

test('shows a transcript from elsewhere by itself, and goes on without a browser', async () => {
  const other = new Laptop(running, { path: 'kept.jsonl', text: older.text });
  other.env.PATH = other.home;
  const child = other.spawn('open', 'kept.jsonl', '--port', '0');
  const { origin, hash } = new URL(await child.printed(/http:\S+(?=\n)/));
  await child.until('it missed a browser', () => child.stderr.includes('No browser'));
  const headers = { authorization: hash.replace('#secret=', 'Bearer ') };

  expect(hash).not.toBe(link.hash);
  expect(await (await fetch(`${origin}/api/v1/search`, { headers })).json()).toMatchObject({
    sessions: [{ sessionId: 'aaaa-older' }],
  });
  expect(await child.stop('SIGINT')).toMatchObject({ code: 0 });
});

describeWithBrowser('in a browser', () => {
  test('follows the session, searches, jumps to a hit, and asks no other server', async () => {
    const browser = await launchBrowser();
    const faults = new Faults();
    const refused: string[] = [];
    try {
      const page = await (await browser.newContext(DESKTOP)).newPage();
      faults.watch(page, '/absent/');
      page.on('response', (reply) => {
        if (reply.status() >= 400 || !reply.url().startsWith(link.origin))
          refused.push(reply.url());
      });
      const main = page.getByRole('main');

      await page.goto(link.href);
      await expectText(main, 'Count the pears.');
      expect(page.url()).not.toContain('secret');
      append(() => running.prompt('Now the medlars.').response('third', [10, 10]));
      await expectText(main, 'Now the medlars.');

      await page.getByRole('link', { name: 'Sessions' }).first().click();
      await page.getByRole('searchbox').fill('quince');
      await page.keyboard.press('Enter');
      await page.getByRole('link', { name: /quince is edited/ }).click();
      await page.waitForURL(/turn=1/);
      await expectText(main, 'The quince is edited.');
      await expectAccessible(page);

      expect(refused).toEqual([]);
      faults.throwIfAny();
    } finally {
      await browser.close();
    }
  });
});
