import { sessionListSchema } from '@burnwhy/contract';
import { type Browser, chromium, type Page } from 'playwright-core';
import { findBrowser } from '../../../test/support/services/find-browser';
import { type Bench, cleanEnv, Laptop, medianOf, type Scope, Server } from '../harness';
import { TURNS, writeLongSession } from './long-session';

const LOADS = 3;
const STEPS = 41;
const EMAIL = 'reader@bench.example';

/** Playwright's own waiting looks too seldom to time this. */
const CHART = `new Promise((done) => {
  const look = () =>
    document.querySelector('[role="slider"]') ? setTimeout(done) : requestAnimationFrame(look);
  look();
})`;

/** Presses → and gives the page's clock once the next turn has been painted. */
const STEP = `new Promise((done) => {
  const heading = () => document.querySelector('[aria-label="Selected turn"] h2')?.textContent;
  const [before, from] = [heading(), performance.now()];
  const look = () => {
    if (heading() === before) requestAnimationFrame(look);
    else setTimeout(() => done({ from, to: performance.now() }));
  };
  document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight', bubbles: true }));
  requestAnimationFrame(look);
})`;

const SESSION_LINK = 'a[href^="/session/?"]';
const CLICK = `(document.querySelector('${SESSION_LINK}').click(), performance.now())`;

const step = (page: Page): Promise<{ from: number; to: number }> => page.evaluate(STEP);

async function launch(scope: Scope): Promise<Browser> {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error('This needs Chromium, on the PATH or in CHROME_PATH.');
  const args = ['--disable-gpu', '--disable-quic'];
  const browser = await chromium.launch({ executablePath, args, env: cleanEnv(scope.folder()) });
  scope.defer(() => browser.close());
  return browser;
}

/** From the start of a new document until it has answered a key. */
async function load(page: Page, address: string): Promise<number> {
  await page.goto(address, { waitUntil: 'commit' });
  await page.evaluate(CHART);
  return (await step(page)).to;
}

/** From a click in the list of a dashboard that has not yet shown the session. */
async function openFromList(page: Page, url: string): Promise<number> {
  await page.goto(`${url}/sessions/?from=2026-01-01&to=2026-12-31`);
  await page.locator(SESSION_LINK).first().waitFor();
  const from = await page.evaluate<number>(CLICK);
  await page.evaluate(CHART);
  return (await step(page)).to - from;
}

/** A session of 10,000 records in a browser. It is invented, so the given home plays no part. */
export async function sessionPage({ scope, report }: Bench): Promise<void> {
  const server = await Server.start(scope);
  const laptop = new Laptop(scope, writeLongSession(scope.folder()));
  await laptop.connect(server.url, await server.token('ship', EMAIL));
  await laptop.run('config', 'set', 'sharing', 'text');
  await laptop.run('sync');
  await server.settled();

  const page = await (await launch(scope)).newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(await server.command('sign-in-link', `--email=${EMAIL}`));
  await page.locator('h1').waitFor();
  const reply = await page.request.get(`${server.url}/api/v1/sessions`);
  const [session] = sessionListSchema.parse(await reply.json()).sessions;
  if (session?.total.requests !== TURNS) throw new Error('The session did not arrive whole.');
  const address = `${server.url}/session/?id=${session.id}`;

  const first = await load(page, address);
  const listed = await medianOf(LOADS, () => openFromList(page, server.url));
  const again = await medianOf(LOADS, () => load(page, address));
  const steps: number[] = [];
  const median = await medianOf(STEPS, async () => {
    const { from, to } = await step(page);
    steps.push(to - from);
    return to - from;
  });
  await page.getByRole('heading', { name: `Turn ${STEPS + 1} of` }).waitFor();

  const label = '10,000-record session';
  report({ label: `${label}, interactive at first`, value: first, unit: 'ms', atMost: 1000 });
  report({ label: `${label}, interactive again`, value: again, unit: 'ms', atMost: 1000 });
  report({ label: `${label}, opened from the list`, value: listed, unit: 'ms', atMost: 1000 });
  report({
    label: `${label}, a step by key`,
    value: median,
    unit: 'ms',
    atMost: 50,
    note: `the slowest of ${STEPS} took ${Math.max(...steps).toFixed(0)} ms`,
  });
}
