import { card, expectAccessible, expectText } from '../testing/expectations';
import type { Stage } from '../testing/stage';

export function describeOwnUsage(stage: Stage) {
  describe("one's own usage", () => {
    beforeAll(() =>
      stage.set({
        admin: [
          { name: 'now', daysAgo: 0.01, usd: 8 },
          { name: 'this week', daysAgo: 6.9, usd: 10 },
          { name: 'last week', daysAgo: 7.1, usd: 100 },
        ],
        member: [{ name: 'theirs', daysAgo: 0.01, usd: 1000 }],
      }),
    );
    afterAll(() => stage.server.sql('DELETE FROM own_budgets'));

    test('shows the window and the week of one person, and a budget that only they see', async () => {
      const page = await stage.visit('/usage/');
      const plan = card(page, 'Claude Code');
      await expectText(plan, 'Five-hour window Set a budget $8.00 4 requests');
      await expectText(plan, 'Last 7 days Set a budget $18.00 8 requests');
      await expectText(card(page, 'Last twelve months'), 'active days');

      const saveBudget = async (amount: string) => {
        await page.getByRole('button', { name: /budget: Claude Code, last 7 days/ }).click();
        await page.getByLabel('Amount').fill(amount);
        await page.keyboard.press('Enter');
      };
      await saveBudget('20');
      await expectText(plan, 'Your budget of $20.00 Close 90%');
      await expectAccessible(page);
      const theirs = await stage.visit('/usage/', 'member');
      await expectText(card(theirs, 'Claude Code'), 'Last 7 days Set a budget $1,000.00');

      await saveBudget('');
      await expectText(plan, 'Last 7 days Set a budget');
    });

    test("the team's server has no board, and says where it is", async () => {
      await expectText((await stage.visit('/board/')).getByRole('main'), 'Run burnwhy board there');
      const asAdmin = await stage.people.admin.browser();
      for (const route of ['GET /api/v1/board', 'POST /api/v1/steering/launch']) {
        expect((await stage.server.call(route, asAdmin)).status).toBe(404);
      }
    });
  });
}
