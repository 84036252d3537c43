import { addDays } from '@burnwhy/contract';
import type { Page } from 'playwright-core';
import { card, expectAddress, expectSoon, expectSpend, expectText } from '../testing/expectations';
import type { Stage } from '../testing/stage';

const API = 'example.com/acme/api';
const MARKUP = '<img src=x onerror=alert(1)>';

const details = (page: Page) => page.getByRole('complementary', { name: 'Session details' });
const rows = (page: Page) => page.getByRole('table', { name: 'Sessions' }).locator('tbody tr');

export function describeOverview(stage: Stage) {
  describe('the overview and the sessions', () => {
    beforeAll(() =>
      stage.set({
        admin: [
          { name: 'newest', daysAgo: 1, usd: 10, model: 'small-model', agent: 'codex' },
          { name: 'looping', daysAgo: 2, usd: 40, repo: API, loops: true },
          { name: `b${MARKUP}`, daysAgo: 12, usd: 5, repo: `example.com/acme/${MARKUP}` },
          { name: 'last-month', daysAgo: 40, usd: 50 },
          ...Array.from({ length: 30 }, (_, index) => ({
            name: `old-${index}`,
            daysAgo: 100 + index,
            usd: 1,
          })),
        ],
        member: [{ name: 'private', daysAgo: 3, usd: 20, repo: API }],
      }),
    );

    test("the overview counts everyone's spend, and lists only one's own sessions", async () => {
      const page = await stage.visit('/');
      await expectSpend(page, '$75.00');
      await expectText(page.getByRole('definition').nth(1), 'up 50% vs $50.00');
      await expectText(card(page, 'Repositories'), 'acme/api 2 sessions $60.00 new');
      await expectText(card(page, 'Red flags'), 'Loop 1 in 1 session');
      await expectText(card(page, 'Your costliest red flags'), 'the same call (Grep) 4 times');
      await expectSoon(() => rows(page).count(), 3);
      expect(await page.title()).toBe('Overview · Burnwhy');
    });

    test('a row is a filter that lives in the address, and follows to other pages', async () => {
      const page = await stage.visit('/?period=7d');
      await expectSpend(page, '$70.00');
      const row = card(page, 'Repositories').getByRole('link', { name: 'acme/api' });
      expect(await row.getAttribute('href')).toBe(`/?period=7d&repo=${API}`);
      await row.click();
      await expectSpend(page, '$60.00');
      await expectAddress(page, `/?period=7d&repo=${API}`);
      await page.goBack();
      await expectSpend(page, '$70.00');
      await page.goForward();
      await expectSpend(page, '$60.00');

      await page.getByRole('link', { name: 'Sessions', exact: true }).click();
      await expectAddress(page, `/sessions/?period=7d&repo=${API}`);
      await expectSoon(() => rows(page).count(), 1);
      await page.getByRole('button', { name: 'Remove the repository filter' }).click();
      await expectSoon(() => rows(page).count(), 2);
      await page.getByRole('button', { name: 'Red flag' }).click();
      await page.getByRole('menuitemradio', { name: 'Loop' }).click();
      await expectAddress(page, '/sessions/?period=7d&flag=loop');
      await expectSoon(() => rows(page).allInnerTexts(), [expect.stringContaining('looping')]);
    });

    test('the chart regroups, and its tooltip answers the keyboard', async () => {
      const page = await stage.visit('/?period=7d');
      const chart = card(page, 'Daily spend');
      await chart.getByRole('link', { name: 'Agent' }).click();
      await expectAddress(page, '/?period=7d&by=agent');
      await expectText(chart.getByRole('list', { name: 'Legend' }), 'Claude Code Codex');
      await chart.getByRole('application').focus();
      for (let day = 0; day < 4; day++) await page.keyboard.press('ArrowRight');
      await expectText(chart.getByRole('status'), 'Claude Code $40.00');
    });

    test('a custom range is checked, then shown', async () => {
      const day = (offset: number) => addDays(new Date().toISOString().slice(0, 10), offset);
      const page = await stage.visit('/?period=7d');
      await page.getByRole('button', { name: 'Period' }).click();
      await page.getByLabel('To', { exact: true }).fill(day(-35));
      await page.keyboard.press('Enter');
      await expectText(page.getByRole('dialog'), 'Must not be before the start.');
      await page.getByLabel('From').fill(day(-45));
      await page.keyboard.press('Enter');
      await expectAddress(page, `/?from=${day(-45)}&to=${day(-35)}`);
      await expectSpend(page, '$50.00');
    });

    test('nonsense in the address is ignored, and a filter that matches nothing can be cleared', async () => {
      const page = await stage.load(
        '/?period=x&from=2024-13-45&agent=%00&by=1&page=x&model=absent',
      );
      await expectText(page.getByRole('main'), 'No sessions match');
      await page.getByRole('link', { name: 'Clear filters' }).click();
      await expectSpend(page, '$75.00');
      await stage.visit('/sessions/?page=99&session=absent');
      await expectText(page.getByRole('main'), 'The list ends before this page');
      await expectText(details(page), 'Session not found');
    });

    test('a card that fails says why, and can try again', async () => {
      const page = await stage.load('/settings/');
      await page.route('**/context/trend*', (route) =>
        route.fulfill({ json: { buckets: 'none' } }),
      );
      await page.getByRole('link', { name: 'Overview' }).click();
      const context = card(page, 'Context per session');
      await expectText(context.getByRole('alert'), "The server's reply was not understood");
      await expectSpend(page, '$75.00');
      await page.unrouteAll();
      await context.getByRole('button', { name: 'Try again' }).click();
      await expectText(context, 'Startup');
    });

    test('sessions are sorted and paged', async () => {
      const page = await stage.visit('/sessions/?period=all');
      await page.getByRole('button', { name: 'Next' }).click();
      await expectText(page.getByRole('main'), '26–34 of 34');
      await expectText(rows(page).last(), 'old-29');
      await page.getByRole('link', { name: 'Cost' }).click();
      await expectAddress(page, '/sessions/?period=all&sort=cost');
      await expectText(rows(page).first(), 'last-month');
    });

    test("a row leads to its session's details, which only its owner can open", async () => {
      const page = await stage.visit('/');
      await rows(page).getByRole('link', { name: 'looping' }).click();
      await expectText(details(page), 'large-model 4 requests $40.00');
      await expectText(details(page), 'Interrupt it when it repeats itself');
      await expectText(details(page), 'id-looping');
      await expectText(details(await stage.visit(page.url(), 'member')), 'Session not found');
    });

    test('the keyboard skips to the content, picks a period and steps through sessions', async () => {
      const page = await stage.load('/sessions/');
      const focused = page.locator(':focus');
      await rows(page).first().waitFor();
      await page.keyboard.press('Tab');
      await expectText(focused, 'Skip to content');
      await page.keyboard.press('w');
      await expectAddress(page, '/sessions/?period=7d');
      await expectSoon(() => rows(page).count(), 2);

      for (const key of ['j', 'j', 'Enter']) await page.keyboard.press(key);
      await expectText(details(page), 'id-looping');
      await page.keyboard.press('k');
      await expectText(details(page), 'id-newest');
      await page.keyboard.press('Escape');
      await expectAddress(page, '/sessions/?period=7d');
      await expectText(focused, 'newest');
    });

    test('markup in a repository or a branch stays text', async () => {
      const page = await stage.visit('/?by=repo');
      await expectText(page.getByRole('list', { name: 'Legend' }), MARKUP);
      await card(page, 'Repositories').getByRole('link', { name: MARKUP }).click();
      await expectSpend(page, '$5.00');
      await expectText(page.getByRole('group', { name: 'Filters' }), MARKUP);
      expect(await page.locator('img').count()).toBe(0);
      await rows(page).getByRole('link', { name: MARKUP }).click();
      await expectText(details(page), `acme/${MARKUP} b${MARKUP}`);
      expect(await page.locator('img').count()).toBe(0);
    });

    test('a chosen theme outlasts a reload', async () => {
      const page = await stage.visit('/settings/');
      const canvas = () => page.evaluate('getComputedStyle(document.body).backgroundColor');
      const light = await canvas();
      await page.getByRole('button', { name: 'Dark theme' }).click();
      await page.reload();
      expect(await canvas()).not.toBe(light);
      await page.evaluate('localStorage.clear()');
    });
  });
}
