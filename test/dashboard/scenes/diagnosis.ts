import type { Page } from 'playwright-core';
import {
  card,
  expectAccessible,
  expectAddress,
  expectSoon,
  expectText,
} from '../testing/expectations';
import type { Stage } from '../testing/stage';

const MARKUP = '<img src=x onerror=alert(1)>';

const details = (page: Page) => page.getByRole('complementary', { name: 'Session details' });
const rows = (page: Page, name: string) => page.getByRole('table', { name }).locator('tbody tr');
const ownFlags = (page: Page) => card(page, 'Your red flags');

export function describeDiagnosis(stage: Stage) {
  describe('red flags, context, tools and rules', () => {
    beforeAll(() =>
      stage.set({
        admin: [
          { name: 'looping', daysAgo: 1, usd: 40, loops: true },
          { name: 'browsing', daysAgo: 2, usd: 4, bulkyTool: 'Browser' },
          {
            name: 'marked',
            daysAgo: 3,
            usd: 8,
            repo: `example.com/acme/${MARKUP}`,
            bulkyTool: MARKUP,
            loops: true,
            instructions: { path: MARKUP, chars: 1234 },
          },
        ],
        member: [{ name: 'private', daysAgo: 1, usd: 4, bulkyTool: 'Browser' }],
      }),
    );

    test("a dismissed flag leaves the team's figures until it is restored", async () => {
      const page = await stage.visit('/flags/');
      const dearest = ownFlags(page).getByRole('listitem').first();
      await expectText(card(page, 'By kind'), 'Loop 2 in 2 sessions');
      await expectText(dearest, '$30.00 The agent made the same call (Grep) 4 times.');
      await expectText(dearest, 'acme/shop · Turns 1–4');

      await dearest.getByRole('button', { name: 'Dismiss' }).click();
      await expectText(card(page, 'By kind'), 'Loop 1 in 1 session');
      await expectSoon(() => ownFlags(page).getByText('$30.00').count(), 0);
      await expectText(page.locator(':focus'), 'Undo');
      await page.keyboard.press('Enter');
      await expectText(card(page, 'By kind'), 'Loop 2 in 2 sessions');
      await expectText(dearest, '$30.00');

      await dearest.getByRole('button', { name: 'Dismiss' }).click();
      await expectText(card(page, 'By kind'), 'Loop 1 in 1 session');
      await ownFlags(page).getByRole('link', { name: 'Dismissed' }).click();
      await expectText(dearest, 'Dismissed $30.00');
      await dearest.getByRole('link').click();
      const turn = page.getByRole('complementary', { name: 'Selected turn' });
      await turn.getByRole('button', { name: 'Restore Loop' }).click();
      await expectText(turn, 'Loop Critical');
    });

    test("a member sees the team's flags counted, and none of them listed", async () => {
      const page = await stage.visit('/flags/', 'member');
      await card(page, 'By kind').getByRole('link', { name: 'Loop' }).click();
      await expectAddress(page, '/flags/?flag=loop');
      await expectText(card(page, 'By repository'), 'acme/shop 1 in 1 session');
      await expectText(ownFlags(page), 'Nothing to fix');
    });

    test("a tool leads to one's own sessions, which say where their money went", async () => {
      const page = await stage.visit('/tools/');
      // Of each 10,000 new tokens, ten are the reply that made the call.
      await expectText(rows(page, 'Tools').first(), 'Browser 2 sessions 8 25K 25K 0 0 $11.99');
      await page.getByRole('link', { name: 'Repeats' }).click();
      await expectAddress(page, '/tools/?rank=repeats');
      await expectText(rows(page, 'Tools').last(), 'Browser');

      await page.getByRole('link', { name: 'Browser' }).click();
      await expectSoon(
        () => rows(page, 'Sessions').allInnerTexts(),
        [expect.stringContaining('browsing')],
      );
      await rows(page, 'Sessions').getByRole('link').first().click();
      await expectText(details(page), 'Where the money went Browser results 59.9% $5.99');
      await expectText(details(page), 'Efficiency score 100');
    });

    test('markup in a tool, a repository or a file stays text', async () => {
      const page = await stage.visit('/context/');
      await rows(page, 'Repositories').getByRole('link', { name: MARKUP }).click();
      await expectText(
        card(page, `Instruction files in acme/${MARKUP}`),
        `${MARKUP} Always on 1,234`,
      );
      expect(await page.locator('img').count()).toBe(0);
      await stage.visit('/tools/');
      await expectText(rows(page, 'Tools'), MARKUP);
      expect(await page.locator('img').count()).toBe(0);
      await stage.visit('/flags/');
      await expectText(ownFlags(page), `the same call (${MARKUP})`);
      expect(await page.locator('img').count()).toBe(0);
    });

    test('a bad pattern is refused beside its field, and a good one is kept', async () => {
      const page = await stage.visit('/settings/rules/');
      const dialog = page.getByRole('dialog');
      await page.getByRole('button', { name: 'Add rule' }).click();
      await dialog.getByLabel('Name').fill('quota');
      await dialog.getByLabel('Pattern').fill('quota(?=!)');
      await page.keyboard.press('Enter');
      await expectText(dialog.getByRole('alert'), 'Is not an RE2 pattern');
      expect(await dialog.getByLabel('Pattern').getAttribute('aria-invalid')).toBe('true');
      await expectAccessible(page);
      await dialog.getByLabel('Pattern').fill('quota exceeded');
      await dialog.getByLabel('Critical').check();
      await dialog.getByRole('button', { name: 'Save rule' }).click();
      await expectText(card(page, 'Custom rules'), 'quota quota exceeded Both Critical');
    });

    // Last, since it changes what the others look at.
    test('a bad threshold is refused beside its field, and a good one reanalyses history', async () => {
      const page = await stage.visit('/settings/rules/');
      const rules = card(page, 'Red flag rules');
      const loop = rules.getByRole('group', { name: 'Loop' });
      const passes = loop.getByLabel('Passes', { exact: true });
      await passes.fill('1');
      await rules.getByRole('button', { name: 'Save rules' }).click();
      await expectText(loop.getByRole('alert'), 'Must be at least 2.');
      await expectText(rules.getByRole('status'), 'Not saved.');

      await passes.fill('5');
      await rules.getByRole('checkbox', { name: 'Cache thrash' }).uncheck();
      await rules.getByRole('button', { name: 'Save rules' }).click();
      await expectText(rules.getByRole('status'), 'Saved.');
      await page.reload();
      expect(await passes.inputValue()).toBe('5');
      expect(await rules.getByRole('checkbox', { name: 'Cache thrash' }).isChecked()).toBe(false);
      await stage.visit('/flags/?flag=loop');
      await expectText(page.getByRole('main'), 'No red flags');
    });
  });
}
