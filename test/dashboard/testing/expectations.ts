import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { AxeResults } from 'axe-core';
import type { Locator, Page } from 'playwright-core';
import { DESKTOP, PHONE } from './screens';

const PATIENCE_MS = 30_000;
const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

/** Reads again until the page has caught up, and fails with what it read last. */
export async function expectSoon(read: () => unknown, expected: unknown) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      expect(await read()).toEqual(expected);
      return;
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(50);
    }
  }
}

export function expectText(locator: Locator, text: string) {
  const read = async () => (await locator.allInnerTexts()).join(' ').replace(/\s+/g, ' ');
  return expectSoon(read, expect.stringContaining(text));
}

export function expectAddress(page: Page, address: string) {
  return expectSoon(() => page.url().replace(new URL(page.url()).origin, ''), address);
}

export function expectSpend(page: Page, text: string) {
  return expectText(page.getByRole('definition').first(), text);
}

export function card(page: Page, name: string) {
  return page.getByRole('region', { name, exact: true });
}

/** What a theme or a screen's size can change, on a page that has passed every rule otherwise. */
const APPEARANCE = ['color-contrast', 'link-in-text-block', 'scrollable-region-focusable'];

/** Once all has loaded: nothing for axe to find, and nothing wider than the screen. */
export async function expectAccessible(page: Page, rules: 'all' | 'appearance' = 'all') {
  await page.locator('h1').waitFor();
  await expectSoon(() => page.getByRole('status', { name: 'Loading' }).count(), 0);
  // What is being replaced is faded meanwhile.
  await expectSoon(() => page.locator('[aria-busy=true]').count(), 0);
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(AXE);
  // Describing what passed takes axe longer than checking it.
  const options = {
    resultTypes: ['violations'],
    runOnly: rules === 'all' ? undefined : APPEARANCE,
  };
  const violations = await page.evaluate<AxeResults['violations']>(
    `axe.run(${JSON.stringify(options)}).then((results) => results.violations)`,
  );
  const findings = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect(findings).toEqual([]);
  expect(
    await page.evaluate('document.documentElement.scrollWidth - innerWidth'),
  ).toBeLessThanOrEqual(0);
}

/** Light on a desktop, then dark on a phone. */
export async function expectAccessibleInBothThemes(page: Page) {
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.setViewportSize(PHONE.viewport);
  await expectAccessible(page, 'appearance');
  await page.emulateMedia({ colorScheme: 'light' });
  await page.setViewportSize(DESKTOP.viewport);
}
