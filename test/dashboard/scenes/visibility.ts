import type { Page } from 'playwright-core';
import {
  card,
  expectAccessible,
  expectAddress,
  expectSoon,
  expectText,
} from '../testing/expectations';
import type { Stage } from '../testing/stage';

const AWKWARD = `=1+1<img src=x onerror=alert(1)>'); DROP TABLE sessions; --`;

const details = (page: Page) => page.getByRole('complementary', { name: 'Session details' });
const rows = (page: Page) => page.getByRole('table', { name: 'Sessions' }).locator('tbody tr');

export function describeVisibility(stage: Stage) {
  describe('who sees what', () => {
    beforeAll(() =>
      stage.set({
        admin: [
          {
            name: AWKWARD,
            daysAgo: 1,
            usd: 40,
            repo: `host/${AWKWARD}`,
            loops: true,
            prompt: AWKWARD,
          },
          { name: 'quiet', daysAgo: 2, usd: 5 },
        ],
        member: [{ name: 'theirs', daysAgo: 2, usd: 5 }],
      }),
    );
    afterAll(() => stage.server.sql('DELETE FROM visibility; DELETE FROM squads'));

    test('a shared session is read by the team, and HTML, SQL and a formula in it stay text', async () => {
      const page = await stage.visit('/sessions/');
      await rows(page).getByRole('link', { name: 'quiet' }).click();
      await details(page).getByRole('link', { name: 'Conversation' }).click();
      await expectText(details(page), 'burnwhy share id-quiet');
      await rows(page).getByRole('link', { name: AWKWARD }).click();
      await expectText(details(page), `${AWKWARD} ${AWKWARD} $40.00`);
      await details(page).getByRole('button', { name: 'Share' }).click();
      await page.getByRole('dialog').getByRole('button', { name: 'Share' }).click();
      await expectText(details(page), 'Shared with the team');

      const { name } = stage.people.admin;
      const theirs = await stage.visit('/sessions/', 'member');
      await theirs.getByRole('link', { name: 'Shared with me' }).click();
      await expectSoon(() => rows(theirs).count(), 1);
      await expectText(rows(theirs), `${AWKWARD} Shared ${name} · ${AWKWARD}`);
      await rows(theirs).getByRole('link').first().click();
      await expectText(details(theirs).getByRole('list', { name: 'Conversation' }), AWKWARD);
      await expectAccessible(theirs);
      expect(await theirs.locator('img').count()).toBe(0);
      await details(theirs).getByRole('link', { name: 'Summary' }).click();
      await expectText(details(theirs), 'Interrupt it when it repeats itself');
      expect(await details(theirs).getByRole('button').allInnerTexts()).toEqual(['']);

      await details(page).getByRole('button', { name: 'Unshare' }).click();
      await page.getByRole('dialog').getByRole('button', { name: 'Unshare' }).click();
      await expectText(details(page), 'Only you see this');
    });

    test('a minimum folds rows, and a squad that is too small is refused', async () => {
      const page = await stage.visit('/settings/visibility/');
      await page.getByLabel('Open').check();
      await page.getByLabel('Minimum group size').fill('1');
      await page.keyboard.press('Enter');
      await expectText(page.getByRole('main'), 'Must be at least 2.');
      await page.getByLabel('Minimum group size').fill('2');
      await page.keyboard.press('Enter');
      await expectText(card(page, 'Who sees what'), 'Visibility is open');

      await page.getByRole('button', { name: 'Add squad' }).click();
      await page.getByLabel('Name', { exact: true }).fill('Shop');
      await page.getByRole('checkbox', { name: stage.people.member.name }).check();
      await page.getByRole('button', { name: 'Save squad' }).click();
      await expectText(card(page, 'Squads'), `Shop ${stage.people.member.name} 1 member`);
      await expectAccessible(page);

      await stage.visit('/');
      const repos = card(page, 'Repositories');
      await expectText(repos, 'other 1 session $40.00');
      expect(await repos.getByRole('link').allInnerTexts()).toEqual([
        expect.stringContaining('acme/shop'),
      ]);
      await page.getByRole('button', { name: 'Squad' }).click();
      await page.getByRole('menuitemradio', { name: 'Shop' }).click();
      await expectAddress(page, '/?squad=Shop');
      await expectText(page.getByRole('main'), 'Too few people to show Fewer than 3 people match');
      await page.getByRole('link', { name: 'Clear filters' }).click();
      await expectText(repos, 'acme/shop');
    });
  });
}
