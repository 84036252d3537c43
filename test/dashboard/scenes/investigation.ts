import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { chunk, conversation, keyOf, session, text } from '../../../apps/api/test/support/batches';
import {
  card,
  expectAccessibleInBothThemes,
  expectSoon,
  expectText,
} from '../testing/expectations';
import type { Stage } from '../testing/stage';

const MARKUP = '<img src=x onerror=alert(1)>';
const EDIT = { file_path: '[project]/press.ts', old_string: 'mill', new_string: MARKUP };

const main = (page: Page) => page.getByRole('main');
const turnPanel = (page: Page) => page.getByRole('complementary', { name: 'Selected turn' });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const expectTurnInAddress = (page: Page, turn: string | null) =>
  expectSoon(() => new URL(page.url()).searchParams.get('turn'), turn);

/** It edits a file whose path was not sent, fails a command, and then takes `more` steps. */
function editing(startedAt: number, more = 0) {
  const files = [{ fingerprint: keyOf('press'), access: 'edit' as const }];
  const records = conversation(
    'editing',
    [
      { input: 'edit', call: { tool: 'Edit', category: 'edit', commands: undefined, files } },
      { input: 'make', result: { error: 'other', exitCode: 2 } },
      ...Array.from({ length: more }, (_, step) => ({ input: `more-${step}` })),
    ],
    startedAt,
  );
  const at = startedAt;
  const texts = [
    text('editing-prompt', 'Press the quinces', { at }),
    text('editing-call-0', JSON.stringify(EDIT), { at, field: 'input' }),
    text('editing-call-1', 'make perry', { at, field: 'command' }),
    text('editing-result-1', `梨がありません ${MARKUP}`, { at, field: 'output' }),
  ];
  return chunk({ ...session('editing', records, { startedAt }), texts });
}

async function downloadedBy(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

export function describeInvestigation(stage: Stage) {
  describe('investigating a session', () => {
    const startedAt = Date.now() - 20_000;

    async function open(nativeId: string) {
      const [found] = await stage.server.sql(
        `SELECT public_id FROM sessions WHERE header ->> 'nativeId' = '${nativeId}'`,
      );
      return stage.visit(`/session/?id=${String(found!.public_id)}`);
    }

    beforeAll(async () => {
      await stage.set({
        admin: [{ name: 'looping', daysAgo: 1, usd: 40, loops: true }],
        member: [],
      });
      await stage.people.admin.ship(editing(startedAt));
      await stage.server.analyse();
    });

    test('a flag on the overview leads to its turn, from which the keys step', async () => {
      const page = await stage.visit('/');
      await card(page, 'Your costliest red flags')
        .getByRole('listitem')
        .getByRole('link')
        .first()
        .click();
      await expectText(turnPanel(page), 'Turn 1 of 4');
      await expectText(turnPanel(page), 'The agent made the same call (Grep) 4 times.');
      await expectText(turnPanel(page), 'burnwhy open id-looping');
      await expectAccessibleInBothThemes(page);

      for (const [key, turn] of [
        ['ArrowRight', 2],
        ['ArrowRight', 3],
        ['ArrowLeft', 2],
      ] as const) {
        await page.keyboard.press(key);
        await expectText(turnPanel(page), `Turn ${turn} of 4`);
        // The address follows a moment later, and quick changes reach the history as one.
        await expectTurnInAddress(page, String(turn));
      }
      await page.keyboard.press('Escape');
      await expectText(main(page), 'Whole session');
      await expectTurnInAddress(page, null);
      await page.goBack();
      await expectText(turnPanel(page), 'Turn 2 of 4');
      await expectText(main(await stage.visit(page.url(), 'member')), 'Session not found');
    });

    test('a figure of the team leads to a turn in two clicks', async () => {
      const page = await stage.visit('/tools/');
      await main(page).getByRole('link', { name: 'Bash' }).first().click();
      await page.getByRole('link', { name: 'Go to the turn' }).click();
      await expectText(turnPanel(page), 'Turn 2 of 3');
    });

    test('a search jumps to the turn of a hit', async () => {
      const page = await stage.visit('/tools/');
      await expectText(page.locator('h1'), 'Tools');
      await page.keyboard.press('/');
      await page.getByRole('searchbox').fill('梨 is:error');
      await page.keyboard.press('Enter');
      await expectText(main(page).locator('mark'), '梨');
      await expectText(main(page), '1 session, $0.05');
      await expectAccessibleInBothThemes(page);

      await page.getByRole('link', { name: /がありません/ }).click();
      await expectText(turnPanel(page), 'Turn 2 of 3');
      await expectText(turnPanel(page), `梨がありません ${MARKUP}`);
    });

    test('the replay and each lens show text as text', async () => {
      const page = await open('editing');
      const views = {
        Replay: 'Edit [project]/press.ts',
        Prompts: 'Press the quinces',
        Commands: 'make perry Exit 2',
        Errors: `梨がありません ${MARKUP}`,
        Diffs: MARKUP,
      };
      for (const [name, shown] of Object.entries(views)) {
        await page.getByRole('link', { name, exact: true }).click();
        await expectText(card(page, name), shown);
        if (name === 'Replay' || name === 'Diffs') await expectAccessibleInBothThemes(page);
      }
      await expectText(page.getByRole('navigation', { name: 'Edited files' }), 'press.ts 1 edit');
    });

    test('a name and a tag find the session again', async () => {
      const page = await open('id-looping');
      await button(page, 'Name, tags and note').click();
      await page.getByLabel('Name', { exact: true }).fill(MARKUP);
      await page.getByLabel('Tags', { exact: true }).fill('Stuck, later');
      await button(page, 'Save').click();
      await expectText(page.locator('h1'), MARKUP);
      await page.getByRole('link', { name: 'stuck' }).click();
      await expectText(card(page, '1 session, $40.00'), MARKUP);
    });

    test('two sessions are compared, and a difference leads to its turn', async () => {
      const page = await open('id-looping');
      await page.getByRole('link', { name: 'Compare' }).click();
      await page.getByRole('button', { name: /Press the quinces/ }).click();
      await expectText(card(page, 'Figures'), 'Cost $40.00 $0.05');
      await expectText(card(page, 'Red flags'), 'Loop 1 0');
      await expectAccessibleInBothThemes(page);

      await card(page, 'Tool calls').getByRole('row', { name: 'Bash' }).getByRole('link').click();
      await expectText(turnPanel(page), 'make perry');
    });

    test('a session leaves as a file, a report and a picture', async () => {
      const page = await open('editing');
      await expectText(main(page), 'Press the quinces');
      await button(page, 'Export').click();
      await page.getByRole('radio', { name: 'HTML' }).check();
      const file = await downloadedBy(page, 'Download');
      expect(file.name).toBe('session-editing.html');
      expect(file.bytes.toString()).toContain('梨がありません');
      expect(file.bytes.toString()).not.toMatch(/<img|<script/);

      await button(page, 'Copy report').click();
      await expectText(main(page), 'Copied as Markdown.');
      const report = await page.evaluate<string>('navigator.clipboard.readText()');
      expect(report).toContain('$0.047');
      expect(report).not.toContain('quinces');

      await button(page, 'Card').click();
      const picture = await downloadedBy(page, 'Download PNG');
      expect(picture.bytes.toString('latin1', 1, 4)).toBe('PNG');
    });

    test("a session is asked for before the page's code has loaded, and only once", async () => {
      const page = await open('id-looping');
      await expectText(card(page, 'Timeline'), '4 turns');
      const fresh = await page.context().newPage();
      // However slowly it starts, no early reply goes stale and no poll comes round.
      await fresh.addInitScript(`for (const name of ['setTimeout', 'setInterval']) {
        const start = window[name];
        window[name] = (run, ms, ...rest) => (ms >= 2000 ? 0 : start(run, ms, ...rest));
      }`);
      const asked: string[] = [];
      fresh.on('request', (request) => asked.push(request.url().replace(/.*\//, '')));
      const viewHasLeft = fresh.waitForRequest(/\/view$/);
      await fresh.route('**/*.js', (route) => viewHasLeft.then(() => route.continue()));

      await fresh.goto(page.url());
      await expectText(card(fresh, 'Timeline'), '4 turns');
      await fresh.close();

      expect(asked.filter((name) => /^(me|view)$/.test(name))).toEqual(['me', 'view']);
    });

    test('a session of which only a subagent is left opens on that', async () => {
      const records = conversation('orphan', [{ input: 'dig' }], startedAt);
      const ofSubagent = records.map((record) => ({ ...record, thread: 'scout' }));
      await stage.people.admin.ship(chunk(session('orphan', ofSubagent, { startedAt })));
      await stage.server.analyse();

      const page = await open('orphan');
      await expectText(card(page, 'Timeline'), '2 turns');
      await page.getByRole('link', { name: 'Replay', exact: true }).click();
      await card(page, 'Replay').getByRole('link', { name: 'Turn 1', exact: true }).last().click();
      await expectText(turnPanel(page), 'Turn 1 of 2');
    });

    test('a running session grows by itself', async () => {
      const page = await open('editing');
      await expectText(card(page, 'Timeline'), '3 turns');
      await stage.people.admin.ship(editing(startedAt, 2));
      await expectText(card(page, 'Timeline'), '5 turns');
    });
  });
}
