import { boardSchema, screenSchema } from '@burnwhy/contract';
import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, request, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { delimiter, join } from 'node:path';
import { text as bodyOf } from 'node:stream/consumers';
import type { Browser, Page } from 'playwright-core';
import {
  card as column,
  expectAccessible,
  expectSoon,
  expectText,
} from '../../../test/dashboard/testing/expectations';
import { Faults } from '../../../test/dashboard/testing/faults';
import { DESKTOP, PHONE } from '../../../test/dashboard/testing/screens';
import { describeWithBrowser, launchBrowser } from '../../../test/support/browser';
import type { Child } from '../../../test/support/child';
import { Laptop } from '../../../test/support/laptop';
import { freePort, REPOSITORY } from '../../../test/support/processes';
import { describeWithTmux, TmuxServer } from '../../../test/support/tmux';

const STAND_IN = join(REPOSITORY, 'fixtures/testing/stand-in-agent.js');
/** What a shell or tmux would act on. Each would leave a file called `planted`. */
const FOLDER = 'orchard #(touch planted) $(touch planted);';
const MESSAGE = 'Press the pears;\n\t$(touch planted) #{pane_id} <img src=x>\nEnter\n梨も。;';

const laptop = new Laptop({
  path: 'bin/claude',
  text: `#!/bin/sh\nexec '${process.execPath}' '${STAND_IN}' "$@"\n`,
});
const directory = laptop.checkout(FOLDER, 'example.com/acme/orchard');
const tmux = new TmuxServer();
const faults = new Faults();
let viewer: Child;
let link: URL;
let browser: Browser;
let page: Page;
let pid: number;
let heardSoFar = 0;

function heardBy(agent: number) {
  const lines = readFileSync(join(laptop.home, `heard-${agent}.jsonl`), 'utf8')
    .trim()
    .split('\n');
  return lines.map((line) => JSON.parse(line) as unknown);
}

/** All that the agent has been given since this was last asked, so nothing else got through. */
async function expectHeard(...events: unknown[]) {
  await expectSoon(() => heardBy(pid).slice(heardSoFar), events);
  heardSoFar += events.length;
}

/** By hand, since `fetch` chooses its own Host. */
async function call(path: string, body?: object, changed: Record<string, string | null> = {}) {
  const usual = {
    authorization: `Bearer ${link.hash.replace('#secret=', '')}`,
    origin: link.origin,
  };
  const headers = Object.fromEntries(
    Object.entries<string | null>({ ...usual, ...changed }).filter(([, value]) => value !== null),
  );
  const sent = request(new URL(`/api/v1/${path}`, link), {
    method: body ? 'POST' : 'GET',
    headers,
  });
  const [reply] = (await once(sent.end(JSON.stringify(body)), 'response')) as [IncomingMessage];
  return { status: reply.statusCode, body: JSON.parse((await bodyOf(reply)) || 'null') as unknown };
}

/** The agent's card once it is in this state, and all that a key press for it needs. */
async function cardIn(state: string) {
  const { id, controls } = await viewer.until(`the agent was ${state}`, async () =>
    boardSchema
      .parse((await call('board')).body)
      .sessions.find((one) => one.sessionId === `stand-in-${pid}` && one.state === state),
  );
  const path = `steering/sessions/${id}`;
  const screen = screenSchema.parse((await call(`${path}/screen`)).body).digest;
  return { path, seen: { stamp: controls?.stamp, screen } };
}

const refused = (words: string) => ({
  status: 409,
  body: expect.objectContaining({ message: expect.stringContaining(words) }),
});
const button = (name: string) => page.getByRole('button', { name, exact: true });
const askPermission = () => process.kill(pid, 'SIGUSR2');

function steeringTests() {
  beforeAll(async () => {
    chmodSync(join(laptop.home, 'bin/claude'), 0o755);
    laptop.env.PATH = [join(laptop.home, 'bin'), process.env.PATH].join(delimiter);
    const port = String(await freePort());
    viewer = laptop.spawn('board', '--no-browser', '--port', port, '--tmux-socket', tmux.socket);
    browser = await launchBrowser();
    link = new URL(await viewer.printed(/http:\S+(?=\n)/));
    page = await browser.newPage(DESKTOP);
    faults.watch(page, '/favicon.ico');
    await page.goto(link.href);
  });

  afterEach(() => faults.throwIfAny());

  afterAll(async () => {
    tmux.stop();
    await Promise.all([browser.close(), viewer.stop()]);
  });

  test('starts a session, whose directory and prompt stay text', async () => {
    await expectText(page.getByRole('main'), 'No session is running');
    await button('New session').click();
    await page.getByLabel('Directory', { exact: true }).fill('~/nowhere');
    await button('Start').click();
    await expectText(page.getByRole('dialog'), 'nowhere does not exist');

    await page.getByLabel('Directory', { exact: true }).fill(`~/${FOLDER}`);
    await page.getByLabel('Model').fill('haiku');
    await page.getByLabel('First prompt').fill(`--help ${MESSAGE}`);
    await button('Start').click();
    await expectText(column(page, 'Idle'), 'New session acme/orchard');
    await expectText(page.getByRole('main'), `tmux -S '${tmux.socket}' attach -t claude-orchard_`);

    pid = Number(tmux.run('list-panes', '-a', '-F', '#{pane_pid}'));
    await expectHeard({ args: ['--model', 'haiku', '--', `--help ${MESSAGE}`], cwd: directory });
  });

  test('sends several lines as one message, by keyboard alone', async () => {
    for (const key of ['j', 'Tab', 'Enter']) await page.keyboard.press(key);
    await page.getByLabel('Message', { exact: true }).waitFor();
    await page.keyboard.insertText(MESSAGE);
    await page.keyboard.press('Control+Enter');
    await expectHeard({ submitted: MESSAGE });
    await expectText(column(page, 'Working'), 'Press the pears; $(touch planted) #{pane_id} <img');
    await expectText(column(page, 'Working').locator(':focus'), 'Press the pears');
  });

  test('refuses a click that was meant for the dialog before', async () => {
    askPermission();
    await expectText(column(page, 'Needs you'), 'Bash make cider-1');
    expect(await page.title()).toMatch(/^\(1\) /);
    await button('Approve…').click();
    await expectText(page.getByRole('dialog'), 'make cider-1 Do you want to proceed?');
    await expectAccessible(page);

    askPermission();
    await expectText(column(page, 'Needs you'), 'make cider-2');
    await button('Approve').click();
    await expectText(page.getByRole('dialog').getByRole('alert'), 'The session has changed');
    await page.keyboard.press('Escape');
    await expectHeard();
  });

  test('refuses another origin, another host, a wrong secret, and text in a dialog', async () => {
    const { path, seen } = await cardIn('needs-you');
    const approval = { key: 'approve', ...seen };
    const statusWith = async (headers: Record<string, string | null>) => [
      (await call(`${path}/key`, approval, headers)).status,
      (await call('steering/launch', { agent: 'claude-code', directory }, headers)).status,
    ];
    expect(await statusWith({ origin: 'http://127.0.0.1:1' })).toEqual([403, 403]);
    expect(await statusWith({ origin: null })).toEqual([403, 403]);
    expect(await statusWith({ host: 'a.example', origin: 'http://a.example' })).toEqual([403, 403]);
    expect(await statusWith({ authorization: 'Bearer guess' })).toEqual([401, 401]);

    const elsewhere = createServer((_, response) => response.end());
    await once(elsewhere.listen(0, '127.0.0.1'), 'listening');
    const other = await browser.newPage();
    await other.goto(`http://127.0.0.1:${(elsewhere.address() as AddressInfo).port}/`);
    const attempt = JSON.stringify({
      method: 'POST',
      headers: { authorization: `Bearer ${link.hash.replace('#secret=', '')}` },
      body: JSON.stringify(approval),
    });
    await expect(
      other.evaluate(`fetch('${link.origin}/api/v1/${path}/key', ${attempt})`),
    ).rejects.toThrow('Failed to fetch');
    await other.close();
    elsewhere.close();

    expect(await call(`${path}/text`, { ...seen, text: 'Yes' })).toEqual(refused('a dialog'));
    expect(await call(`${path}/key`, { ...approval, screen: 'another' })).toEqual(
      refused('no longer shows'),
    );
    expect(await call(`${path}/key`, { ...seen, key: 'interrupt' })).toEqual(refused('nothing'));
    await expectHeard();
  });

  test('approves, and shows what the session has cost', async () => {
    await button('Approve…').click();
    await expectText(page.getByRole('dialog'), 'make cider-2');
    // The first Enter falls on the panel. Then come the terminal and the button.
    await page.keyboard.press('Enter');
    await expectHeard();
    for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
    await expectHeard({ approved: 2 });
    await expectText(column(page, 'Idle'), 'The cider is made. Cost so far $1.50 Context 50K');
  });

  test('denies once however often it is asked to, and interrupts', async () => {
    askPermission();
    const waiting = await cardIn('needs-you');
    const deny = () => call(`${waiting.path}/key`, { key: 'deny', ...waiting.seen });
    const replies = await Promise.all([deny(), deny()]);
    expect(replies.map(({ status }) => status).sort()).toEqual([204, 409]);

    const { path, seen } = await cardIn('idle');
    expect((await call(`${path}/text`, { ...seen, text: 'a\u001B[201~\r!ls' })).status).toBe(400);
    await call(`${path}/text`, { ...seen, text: 'Go on.' });
    await call(`${path}/key`, { key: 'interrupt', ...(await cardIn('working')).seen });
    await expectHeard({ escaped: 'waiting' }, { submitted: 'Go on.' }, { escaped: 'busy' });
  });

  test("types into no pane but the agent's own, and only while the keys would reach it", async () => {
    const { path, seen } = await cardIn('idle');
    const send = () => call(`${path}/text`, { ...seen, text: 'Hello' });
    tmux.run('copy-mode', '-t', '%0');
    expect(await send()).toEqual(refused('copy mode'));
    tmux.run('send-keys', '-t', '%0', '-X', 'cancel', ';', 'set', '-wg', 'synchronize-panes', 'on');
    expect(await send()).toEqual(refused('synchronize-panes'));
    tmux.run('set', '-wg', 'synchronize-panes', 'off', ';', 'select-pane', '-d', '-t', '%0');
    expect(await send()).toEqual(refused('switched off'));
    tmux.run('select-pane', '-e', '-t', '%0');

    // A process elsewhere that names this pane, as one under another tmux server would.
    const entry = { pid: process.pid, sessionId: 'elsewhere', status: 'idle', tmux: 'a:@0.%0' };
    laptop.write({ path: `.claude/sessions/${process.pid}.json`, text: JSON.stringify(entry) });
    const { sessions } = boardSchema.parse((await call('board')).body);
    const { id, controls } = sessions.find(({ sessionId }) => sessionId === 'elsewhere')!;
    expect(
      await call(`steering/sessions/${id}/text`, { stamp: controls?.stamp, text: 'Hello' }),
    ).toEqual(refused('--tmux-socket'));
    await expectHeard();
  });

  test('types nothing into the shell that a suspended agent leaves behind', async () => {
    tmux.run('new-session', '-d', '-s', 'shell', '--', 'sh', '-i');
    tmux.run('send-keys', '-t', 'shell', `'${join(laptop.home, 'bin/claude')}'`, 'Enter');
    const { id, sessionId, controls } = await viewer.until('it had registered', async () =>
      boardSchema
        .parse((await call('board')).body)
        .sessions.find((one) => !['elsewhere', `stand-in-${pid}`].includes(one.sessionId)),
    );
    const suspended = Number(sessionId.replace('stand-in-', ''));
    process.kill(suspended, 'SIGSTOP');
    const typing = { stamp: controls?.stamp, text: 'touch planted' };
    const reply = await call(`steering/sessions/${id}/text`, typing);
    process.kill(suspended, 'SIGKILL');
    expect(reply).toEqual(refused('suspended'));
  });

  test('says so when an agent ends as soon as it has started', async () => {
    writeFileSync(join(laptop.home, 'bin/codex'), '#!/bin/sh\nexit 2\n', { mode: 0o755 });
    expect(await call('steering/launch', { agent: 'codex', directory })).toEqual(
      refused('codex ended as soon as it had started'),
    );
  });

  test('keeps a card in the lane that it was given', async () => {
    const card = page.getByRole('article', { name: 'Go on.' });
    await button('My lanes').click();
    await card.dragTo(column(page, 'Later'), { sourcePosition: { x: 6, y: 6 } });
    await expectText(column(page, 'Later'), 'Go on.');
    await card.getByLabel('Lane').selectOption('Now');
    await page.setViewportSize(PHONE.viewport);
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.reload();
    await expectText(column(page, 'Now'), 'Go on.');
    await expectAccessible(page);
    await button('State').click();
  });

  test('shows a killed session as ended, and leads to its timeline', async () => {
    process.kill(pid, 'SIGKILL');
    await expectText(column(page, 'Recently ended'), 'Go on.');
    expect(await column(page, 'Recently ended').getByRole('button').count()).toBe(0);
    await page.getByRole('link', { name: 'Go on.' }).click();
    await expectText(page.getByRole('main'), '$2.00');
    await page.waitForURL(/\/session\/\?id=/);

    expect(readdirSync(directory)).toEqual(['.git']);
    expect(existsSync(join(laptop.home, 'planted'))).toBe(false);
  });
}

describeWithBrowser('the board', () => describeWithTmux('with tmux', steeringTests));
