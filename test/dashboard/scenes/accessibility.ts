import { PHONE } from '../testing/screens';
import {
  expectAccessible,
  expectAccessibleInBothThemes,
  expectText,
} from '../testing/expectations';
import type { Stage } from '../testing/stage';

/** Each page, and something that it shows only once its last card has loaded. */
const PAGES = {
  '/': 'looping',
  '/spend/': 'Previous period',
  '/savings/': 'Results over the cap',
  '/flags/': 'the same call',
  '/context/': 'AGENTS.md',
  '/tools/': 'Browser',
  '/repositories/': 'acme/shop',
  '/sessions/?saving=tool-output&branch=browsing': 'Could save',
};

export function describeAccessibility(stage: Stage) {
  describe('accessibility', () => {
    beforeAll(() =>
      stage.set({
        admin: [
          { name: 'earlier', daysAgo: 40, usd: 10 },
          { name: 'looping', daysAgo: 1, usd: 40, loops: true },
          {
            name: 'browsing',
            daysAgo: 2,
            usd: 4,
            bulkyTool: 'Browser',
            instructions: { path: 'AGENTS.md', chars: 1234 },
          },
        ],
        member: [],
      }),
    );

    test('every page is accessible, light on a desktop and dark on a phone', async () => {
      const expectBoth = async (path: string, text: string) => {
        const page = await stage.visit(path);
        await expectText(page.getByRole('main'), text);
        await expectAccessibleInBothThemes(page);
      };
      for (const [path, text] of Object.entries(PAGES)) await expectBoth(path, text);

      const [looping] = await stage.server.sql(
        "SELECT public_id FROM sessions WHERE header ->> 'branch' = 'looping'",
      );
      await expectBoth(`/sessions/?session=${String(looping!.public_id)}`, 'id-looping');
      await expectBoth('/settings/prices/', 'large-model');
    });

    test("a phone's menu leads to the other pages", async () => {
      const page = await stage.visit('/settings/prices/');
      await page.setViewportSize(PHONE.viewport);
      await page.getByRole('button', { name: 'Menu' }).click();
      await page.getByRole('link', { name: 'Tools' }).click();
      await expectText(page.getByRole('main'), 'Browser');
      await expectAccessible(page);
    });
  });
}
