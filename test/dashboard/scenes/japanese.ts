import { expectAccessible, expectSoon, expectSpend, expectText } from '../testing/expectations';
import type { Stage } from '../testing/stage';

export function describeJapanese(stage: Stage) {
  describe('a Japanese browser', () => {
    beforeAll(() => stage.set({ admin: [{ name: 'recent', daysAgo: 1, usd: 40 }], member: [] }));

    test('gets Japanese pages, until its person chooses English', async () => {
      const page = await stage.loadIn('ja-JP', '/');
      const language = () => page.locator('html').getAttribute('lang');
      await expectSpend(page, '$40.00');
      expect(await page.title()).toBe('概要 · Burnwhy');
      expect(await language()).toBe('ja');
      expect(await page.getByRole('list', { name: '集計範囲' }).innerText()).toMatch(
        /履歴は (\d{4}年)?\d+月\d+日から/,
      );
      await expectAccessible(page);

      await page.getByRole('link', { name: '設定', exact: true }).click();
      await expectSoon(() => page.title(), 'デバイス · Burnwhy');

      // The switch loads the page again, so what follows is the stored choice.
      await Promise.all([
        page.waitForEvent('load'),
        page.getByRole('button', { name: 'English' }).click(),
      ]);
      await expectText(page.locator('h1'), 'Settings');
      expect(await page.title()).toBe('Devices · Burnwhy');
      expect(await language()).toBe('en');
      await page.context().close();
    });
  });
}
