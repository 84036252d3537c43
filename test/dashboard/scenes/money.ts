import { readFile } from 'node:fs/promises';
import { addDays } from '@burnwhy/contract';
import type { Page } from 'playwright-core';
import {
  card,
  expectAccessible,
  expectAddress,
  expectSoon,
  expectText,
} from '../testing/expectations';
import type { Stage } from '../testing/stage';

const API = 'example.com/acme/api';
const MARKUP = '<img src=x onerror=alert(1)>';
const FIX = `Cap ${MARKUP} results at 2,000 tokens`;

const day = (offset: number) => addDays(new Date().toISOString().slice(0, 10), offset);
const drivers = (page: Page) => page.getByRole('list', { name: 'Drivers' });
const sessions = (page: Page) => page.getByRole('table', { name: 'Sessions' }).locator('tbody tr');

export function describeMoney(stage: Stage) {
  test('work without a price is neither free nor beyond fixing', async () => {
    await stage.set({ admin: [{ name: 'odd', daysAgo: 0, usd: 1, model: 'odd' }], member: [] });
    const main = (await stage.visit('/savings/')).getByRole('main');
    await expectText(main, 'No priced usage in this period');
    const page = await stage.visit('/spend/');
    await expectText(main, 'Cost by branch');
    await expectSoon(() => card(page, 'Where this month is heading').count(), 0);
  });
  describe('the money', () => {
    beforeAll(() =>
      stage.set({
        admin: [
          { name: 'earlier', daysAgo: 40, usd: 10 },
          { name: 'plain', daysAgo: 2, usd: 10 },
          { name: `bulky${MARKUP}`, daysAgo: 6, usd: 10, repo: API, bulkyTool: MARKUP },
        ],
        member: [{ name: 'theirs', daysAgo: 3, usd: 10, repo: API, bulkyTool: MARKUP }],
      }),
    );

    test('the overview says what changed, what that rests on, and what to fix', async () => {
      const page = await stage.visit('/');
      await expectText(card(page, 'What changed'), 'Spend rose 320% to $42.00, led by');
      const coverage = page.getByRole('list', { name: 'Coverage' });
      await expectText(coverage, '2 people reporting, 1 new');
      await expectText(coverage, 'only 11 of the 30 days before');
      await card(page, 'Best fixes').getByRole('link', { name: FIX }).click();
      await expectText(card(page, 'The open fix'), 'Results over the cap 6');
      expect(await page.locator('img').count()).toBe(0);
    });

    test('the drivers on screen lead from one total to the other', async () => {
      const page = await stage.visit('/spend/');
      await expectText(drivers(page), '2 people reported usage, against 1 before');
      const rows = await drivers(page).getByRole('listitem').allInnerTexts();
      const amounts = rows.map((row) =>
        Number(row.split('\n').at(-1)!.replace('−', '-').replace('$', '')),
      );
      expect([amounts[0], ...amounts.splice(-2)]).toEqual([10, 32, 42]);
      expect(amounts.reduce((sum, usd) => sum + usd)).toBeCloseTo(42, 1);
    });

    test("a driver leads to one's own sessions behind it, and its filter can be removed", async () => {
      const page = await stage.visit('/spend/');
      await drivers(page)
        .getByRole('link', { name: `${MARKUP} results` })
        .click();
      await expectText(page.getByRole('group', { name: 'Filters' }), `Cause ${MARKUP} results`);
      await expectSoon(
        () => sessions(page).allInnerTexts(),
        [expect.stringMatching(/bulky<img.*\$16\.00\s+\$5\.99/s)],
      );
      expect(await page.locator('img').count()).toBe(0);
      await page.getByRole('button', { name: 'Remove the cause filter' }).click();
      await expectSoon(() => new URL(page.url()).searchParams.has('causeName'), false);
    });

    test('a branch and a repository lead to their sessions too', async () => {
      const page = await stage.visit('/spend/');
      await card(page, 'Cost by branch').getByRole('link', { name: 'theirs' }).click();
      await expectText(page.getByRole('main'), 'None of your sessions match');
      await page.getByRole('link', { name: 'Remove the branch filter' }).click();
      await expectSoon(() => sessions(page).count(), 1);

      await stage.visit('/repositories/');
      const row = page.getByRole('row', { name: 'acme/api' });
      await expectText(row, '76.2% $32.00 new');
      await row.getByRole('link', { name: '2 sessions, 2 people' }).click();
      await expectAddress(page, `/sessions/?repo=${API}&sort=part`);
    });

    test('the CSV holds what the filters select', async () => {
      const page = await stage.visit('/spend/?repo=example.com/acme/shop');
      const download = page.waitForEvent('download');
      await page.getByRole('link', { name: 'Download CSV' }).click();
      const lines = (await readFile(await (await download).path(), 'utf8')).trim().split('\r\n');
      expect(lines).toEqual([
        expect.stringMatching(/^day,repository,/),
        expect.stringMatching(new RegExp(`^${day(-2)},example.com/acme/shop,.*,10$`)),
      ]);
    });

    test('a fix is copied, marked as applied, measured and undone', async () => {
      const page = await stage.visit('/savings/');
      await page.getByRole('button', { name: 'Copy task' }).click();
      await expectSoon(
        () => page.evaluate(() => navigator.clipboard.readText()),
        expect.stringContaining(`Results of the tool "${MARKUP}"`),
      );

      await page.getByRole('button', { name: 'Mark as applied' }).click();
      await page.getByLabel('Applied on').fill(day(1));
      await page.getByRole('button', { name: 'Start measuring' }).click();
      await expectText(page.getByRole('dialog'), 'Must not be after today.');
      await page.getByLabel('Applied on').fill(day(-4));
      await page.getByLabel('Everywhere').check();
      await page.getByRole('button', { name: 'Start measuring' }).click();
      const applied = card(page, 'Applied fixes');
      await expectText(applied, `Capped ${MARKUP} results Too few to tell`);
      await expectText(applied.getByRole('link', { name: 'Before' }), '4 requests, 1 session');
      await expectText(applied.getByRole('link', { name: 'After' }), '8 requests, 2 sessions');
      await expectAccessible(page);

      const theirs = card(await stage.visit('/savings/', 'member'), 'Applied fixes');
      await expectText(theirs, 'Too few to tell');
      expect(await theirs.getByRole('button').count()).toBe(0);

      await applied.getByRole('button', { name: 'Undo' }).click();
      await page.getByRole('dialog').getByRole('button', { name: 'Undo' }).click();
      await expectText(applied, 'None yet');
    });
  });
}
