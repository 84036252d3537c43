import { describeWithBrowser } from '../support/browser';
import { type Dashboard, startDashboard } from './testing/dashboard';
import { expectAccessible, expectAddress, expectSpend, expectText } from './testing/expectations';
import { ingest } from './testing/sessions';

describeWithBrowser('a first visit', () => {
  let dashboard: Dashboard;
  beforeAll(async () => {
    dashboard = await startDashboard();
  });
  afterEach(() => dashboard.closeWindows());
  afterAll(() => dashboard.stop());

  test('a stranger is told how to sign in', async () => {
    const page = await dashboard.open('/sessions/', { as: null });
    await expectAddress(page, '/sign-in/');
    await expectText(page.getByRole('main'), 'burnwhy-server sign-in-link --email');
    await expectAccessible(page);
  });

  test('a link signs in once, and signing out ends it', async () => {
    const link = await dashboard.server.signInLink('new@example.com');
    const page = await dashboard.open(link, { as: null });
    await expectText(page.getByRole('banner'), 'new@example.com');

    await page.getByRole('button', { name: 'Sign out' }).click();
    await expectAddress(page, '/sign-in/');
    await page.goto('/');
    await expectAddress(page, '/sign-in/');
    await page.goto(link);
    await expectText(page.getByRole('main'), 'That link has been used already');
  });

  test('an unknown address leads back to the overview', async () => {
    const page = await dashboard.open('/no/such/page/');
    await expectText(page.locator('h1'), 'Page not found');
    await page.getByRole('link', { name: 'Go to the overview' }).click();
    await expectText(page.locator('h1'), 'Overview');
  });

  test('the empty dashboard connects a laptop, then fills in by itself', async () => {
    const { url } = dashboard.server;
    const page = await dashboard.open('/', { permissions: ['clipboard-read', 'clipboard-write'] });
    await expectText(page.getByRole('main'), `burnwhy connect ${url} --token TOKEN`);
    await expectAccessible(page);

    await page.getByLabel('Laptop name').fill('Travel laptop');
    await page.getByRole('button', { name: 'Create token' }).click();
    await expectText(page.getByRole('note'), 'shown only once');
    await page.getByRole('button', { name: 'Copy command' }).nth(1).click();
    const command = await page.evaluate(() => navigator.clipboard.readText());
    const token = command.replace(`burnwhy connect ${url} --token `, '');

    // Old, so that the dashboard must also find the period that holds it.
    await ingest(url, token, [{ name: 'first', daysAgo: 200, usd: 4 }]);
    await expectText(page.getByRole('button', { name: 'Period' }), 'Latest 30 days');
    await expectSpend(page, '$4.00');
    await expectText(page.getByRole('definition').nth(1), 'new');
  });
});
