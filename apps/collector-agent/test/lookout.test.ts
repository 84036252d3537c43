import { discoverStores } from '@burnwhy/normalize';
import { appendFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { writeHome } from '../../../fixtures/testing/log';
import { eventually } from '../../../test/support/eventually';
import { scratchDir } from '../../../test/support/processes';
import { Lookout } from '../src/shipping/lookout';

const home = scratchDir();
const settings = join(home, 'sharing.json');
const log = (name: string) => ({ path: `.claude/projects/${name}.jsonl`, text: '{}\n' });
const oldest = log('cellar/oldest');
const oldestPath = join(home, oldest.path);
const lookout = new Lookout(
  (onFolder) => discoverStores({ home, platform: 'linux', env: {} }, [], onFolder),
  [settings],
);
const isDueSoon = () => lookout.isLookDue(Date.now() + 1000);

function writeOldest() {
  writeHome(home, [oldest]);
  utimesSync(oldestPath, 1000, 1000);
}

const untilQuiet = () =>
  eventually('no further sign', async () => {
    lookout.look();
    await setImmediate();
    await setImmediate();
    return !isDueSoon();
  });
const untilDue = () => eventually('a look to be due', isDueSoon);

beforeAll(() => {
  writeOldest();
  writeHome(
    home,
    Array.from({ length: 400 }, (_, index) => log(`orchard/${index}`)),
  );
});
beforeEach(untilQuiet);
afterAll(() => lookout.close());

test('a long history is listed again in the end, without any sign', () => {
  expect(lookout.isLookDue(Date.now() + 60_000)).toBe(true);
});

test.each([
  ['an old session goes on', () => appendFileSync(oldestPath, '{}\n')],
  ['a project is new', () => writeHome(home, [log('press/first')])],
  ['the settings change', () => writeFileSync(settings, '{}')],
])('and soon after %s', async (_, change) => {
  change();
  expect(await untilDue()).toBe(true);
});

test('a folder that was made anew is still watched', async () => {
  rmSync(dirname(oldestPath), { recursive: true });
  writeOldest();
  await untilDue();
  await untilQuiet();
  appendFileSync(oldestPath, '{}\n');
  expect(await untilDue()).toBe(true);
});
