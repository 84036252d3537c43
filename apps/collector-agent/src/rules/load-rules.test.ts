import { LIST_PRICES_ONLY } from '@burnwhy/contract';
import { mkdtempSync, rmSync } from 'node:fs';
import os from 'node:os';
import { join } from 'node:path';
import { writeHome } from '../../../../fixtures/testing/log';
import { loadRules } from './load-rules';

let home: string;
beforeEach(() => {
  home = mkdtempSync(join(os.tmpdir(), 'burnwhy-rules-'));
  jest.spyOn(os, 'homedir').mockReturnValue(home);
  jest.spyOn(process, 'cwd').mockReturnValue(join(home, 'work/orchard/web'));
});
afterEach(() => {
  jest.restoreAllMocks();
  rmSync(home, { recursive: true });
});

function load(files: Record<string, string | Buffer>, flag?: string) {
  const all = Object.entries({ 'work/orchard/.git/config': '', ...files });
  writeHome(
    home,
    all.map(([path, text]) => ({ path, text })),
  );
  return loadRules({ config: home, state: home, cache: home }, flag && join(home, flag));
}

const repeats = (loopRepeats: number) => ({ thresholds: { loopRepeats } });

test('each place takes over, whole, from the one before', () => {
  expect(load({ 'work/.burnwhy.json': 'above the checkout, and never read' })).toEqual({});
  const team = { destination: 'a-database', email: '', timeZone: 'UTC', prices: LIST_PRICES_ONLY };
  const policy = JSON.stringify({ ...team, rules: { preset: 'plain' } });
  expect(load({ 'policy.json': policy })).toEqual({ preset: 'plain' });
  expect(load({ '.burnwhy.json': JSON.stringify(repeats(3)) })).toEqual(repeats(3));
  expect(load({ 'work/orchard/.burnwhy.json': JSON.stringify(repeats(4)) })).toEqual(repeats(4));
  expect(load({ 'ci.json': JSON.stringify(repeats(5)) }, 'ci.json')).toEqual(repeats(5));
});

const TEXT = '{\r\n"suppressLoops": ["Edit:süß"]\r\n}\r\n';

test.each([
  ['UTF-8', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16, as PowerShell writes it', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
])('reads %s with a byte order mark', (_, bytes) => {
  expect(load({ '.burnwhy.json': bytes })).toEqual({ suppressLoops: ['Edit:süß'] });
});

test.each([
  ['{"thresholds": {"loopRepeat": 3}}', /thresholds.*loopRepeat/],
  ['{"thresholds": {"loopRepeats": "3"}}', /thresholds\.loopRepeats/],
  ['{"disable": ["loop", "lop"]}', /disable\.1/],
  ['{"custom": [{"name": "a", "match": "(a"}]}', /custom\.0\.match.*missing closing/],
  ['{\n  "preset": "plain",\n}', /not JSON.*line 3/],
  ['', /empty/],
  [Buffer.from(TEXT, 'latin1'), /UTF-8/],
])('%s is an error that names the file and the fault', (text, fault) => {
  const loading = () => load({ '.burnwhy.json': text });
  expect(loading).toThrow(fault);
  expect(loading).toThrow(join(home, '.burnwhy.json'));
  expect(loading).toThrow(expect.objectContaining({ exitCode: 2 }) as Error);
});

test('a file that --config names must exist', () => {
  expect(() => load({ '.burnwhy.json': '{}' }, 'gone.json')).toThrow(
    /gone\.json: there is no such file/,
  );
});
