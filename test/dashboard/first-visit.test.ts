import type { Browser, Page } from 'playwright-core';
import { InvitationsService } from '../../apps/api/src/invitations/invitations.service';
import { serve, type TestServer } from '../../apps/api/test/support/server';
import { type Approval, tokenByApproval } from '../../apps/collector-agent/src/shipping/approval';
import { describeWithBrowser, launchBrowser } from '../support/browser';
import { DESKTOP } from './testing/screens';
import {
  card,
  expectAccessible,
  expectAddress,
  expectSoon,
  expectSpend,
  expectText,
} from './testing/expectations';
import { Faults } from './testing/faults';
import { ingest, PRICES } from './testing/sessions';

const [ADMIN, MEMBER] = ['lead@example.com', 'developer@example.com'];
const PASSWORD = ' spaces at both ends ';
const MARKUP = '<img src=x onerror=alert(1)>';

const press = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true }).last().click();
const section = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).click();

async function submit(page: Page, fields: Record<string, string>) {
  for (const [label, value] of Object.entries(fields)) {
    await page.getByLabel(label, { exact: true }).fill(value);
  }
  await page.keyboard.press('Enter');
}

// One story, from an empty server to a team: each test goes on from the one before.
describeWithBrowser("a team's first day", () => {
  const faults = new Faults();
  let server: TestServer;
  let browser: Browser;
  let admin: Page;
  let member: Page;
  let shipToken: string;

  async function newWindow() {
    const page = await browser.newPage({
      ...DESKTOP,
      baseURL: server.url,
      reducedMotion: 'reduce',
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    faults.watch(page, '/no/such/page/');
    return page;
  }

  beforeAll(async () => {
    [server, browser] = await Promise.all([serve(), launchBrowser()]);
    [admin, member] = [await newWindow(), await newWindow()];
  });
  afterEach(() => faults.throwIfAny());
  afterAll(async () => {
    await browser.close();
    await server.stop();
  });

  test('a stranger cannot set the server up, and the holder of its link can', async () => {
    await admin.goto('/no/such/page/');
    await admin.getByRole('link', { name: 'Go to the overview' }).click();
    await expectAddress(admin, '/sign-in/');
    await expectText(admin.getByRole('note'), 'no admin yet');
    await expectAccessible(admin);

    await admin.goto(await server.app.get(InvitationsService).createSetUpLink());
    await submit(admin, { 'Your name': 'Lead', 'E-mail address': ADMIN, Password: 'short' });
    await expectText(admin.getByRole('main'), 'Must be at least 12 characters.');
    await expectAccessible(admin);
    await submit(admin, { Password: PASSWORD });
    await expectText(admin.getByRole('main'), `burnwhy setup ${server.url}`);
    await expectAccessible(admin);
  });

  test('an invitation makes an account, once', async () => {
    await section(admin, 'Settings');
    await section(admin, 'People');
    await press(admin, 'Invite someone');
    await submit(admin, { 'E-mail address': MEMBER });
    await press(admin, 'Copy link');
    const link = await admin.evaluate(() => navigator.clipboard.readText());
    await press(admin, 'I have copied it');
    await expectText(card(admin, 'Invitations'), `${MEMBER} Member`);
    await expectAccessible(admin);

    await member.goto(link);
    await submit(member, { 'Your name': MARKUP, Password: PASSWORD });
    await expectText(member.getByRole('banner'), MEMBER);
    await press(member, 'Sign out');
    await expectAddress(member, '/sign-in/');
    await member.goto(link);
    await expectText(member.locator('h1'), 'This link no longer works');
  });

  test('a laptop is approved after signing in, and the dashboard fills in', async () => {
    let approved!: Promise<string>;
    const { page, code } = await new Promise<Approval>((show) => {
      approved = tokenByApproval(server.url, show, 250);
    });

    await member.goto(page);
    await submit(member, { 'E-mail address': MEMBER, Password: PASSWORD.trim() });
    await expectText(member.getByRole('main'), 'The address or the password is wrong.');
    await submit(member, { Password: PASSWORD });
    await expectText(member.getByRole('main'), `${code} If someone sent you this link or code`);
    await expectAccessible(member);
    await submit(member, { 'Name this device': MARKUP });
    shipToken = await approved;
    await section(member, 'see your devices');
    await expectText(card(member, 'Your devices and tokens'), `${MARKUP} Send sessions`);

    const settings = { headers: { origin: server.url }, data: { timeZone: 'UTC', prices: PRICES } };
    await admin.request.put('/api/v1/settings', settings);
    await section(admin, 'Overview');
    // Old, so that the dashboard must also find the period that holds it.
    await ingest(server.url, shipToken, [{ name: 'first', daysAgo: 200, usd: 4 }]);
    await expectText(admin.getByRole('button', { name: 'Period' }), 'Latest 30 days');
    await expectSpend(admin, '$4.00');
  });

  test('a password is changed, given the current one', async () => {
    await section(member, 'Account');
    await submit(member, { 'Current password': 'wrong', 'New password': 'another long password' });
    await expectText(card(member, 'Password').getByRole('alert'), 'Is not your password.');
    await submit(member, { 'Current password': PASSWORD });
    await expectText(card(member, 'Password'), 'Saved.');
    await expectAccessible(member);
  });

  test("a service account's token is shown once, and an admin revokes it", async () => {
    await section(admin, 'Settings');
    await section(admin, 'People');
    await press(admin, 'Add service account');
    await submit(admin, { Name: 'ci-web' });
    await press(admin, 'New token for ci-web');
    await submit(admin, { Name: 'Nightly' });
    const token = (await admin.getByText('BURNWHY_TOKEN=').innerText()).split('=').at(-1)!;
    await press(admin, 'I have copied it');
    await expectSoon(() => admin.getByText(token).count(), 0);
    await ingest(server.url, token, []);

    await section(admin, 'Devices');
    await press(admin, 'Revoke Nightly');
    await press(admin, 'Revoke');
    await expectSoon(() => admin.getByText('Nightly').count(), 0);
    await expect(ingest(server.url, token, [])).rejects.toThrow('401');
  });

  test('deactivation puts a person out, spares the only admin, and is in the audit log', async () => {
    await section(admin, 'People');
    await press(admin, `Deactivate ${ADMIN}`);
    await press(admin, 'Deactivate');
    await expectText(admin.getByRole('dialog'), 'is the only admin');
    await press(admin, 'Cancel');
    await press(admin, `Deactivate ${MEMBER}`);
    await press(admin, 'Deactivate');
    await expectText(card(admin, 'People'), `${MARKUP} ${MEMBER} Deactivated`);

    expect((await member.request.get('/api/v1/me')).status()).toBe(401);
    await expect(ingest(server.url, shipToken, [])).rejects.toThrow('401');
    await section(admin, 'Audit log');
    await expectText(card(admin, 'Audit log'), `Deactivated ${MEMBER}`);
    await expectText(card(admin, 'Audit log'), `Created the ship token "${MARKUP}"`);
    await expectAccessible(admin);
  });
});
