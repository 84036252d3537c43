import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runSql } from '../../../../../fixtures/testing/databases';
import { discoverStores } from '../../reading/discover';
import { billed, FIXTURES, homeWith, ofKind, readOn, sourcesIn } from '../../testing/read';

const DATABASE = '.local/share/opencode/opencode.db';
const SCRIPT = readFileSync(join(FIXTURES, 'home', `${DATABASE}.sql`), 'utf8');

function database() {
  const home = homeWith();
  runSql(join(home, DATABASE), SCRIPT);
  const [source] = sourcesIn(home);
  const first = readOn(source!, [], null);
  let { cursor } = first;
  const after = (sql: string) => {
    runSql(source!.path, sql);
    const next = readOn(source!, [], cursor);
    cursor = next.cursor;
    return next.records;
  };
  return { records: first.records, after };
}

/** The records of one session in the JSON generation, with one response. */
function responseOf(version: string, message: object, ...parts: unknown[]) {
  const file = (path: string, value: unknown) => ({
    path: `.local/share/opencode/storage/${path}.json`,
    text: typeof value === 'string' ? value : JSON.stringify(value),
  });
  const home = homeWith(
    file('session/p/s', { version, time: { created: 1 } }),
    file('message/s/m', { role: 'assistant', time: { created: 2 }, ...message }),
    ...parts.map((part, index) => file(`part/m/${index}`, part)),
  );
  return readOn(sourcesIn(home)[0]!, [], null).records;
}

test('counts each request once, across forks, the migration and the totals', () => {
  const counts = billed(database().records).map(({ requestId, usage }) => [
    requestId,
    usage.output,
  ]);
  expect(Object.fromEntries(counts)).toEqual({
    msg_02: 30,
    msg_03: 60,
    msg_05: 12,
    msg_07: 80,
    msg_10: 9,
    msg_12: 70,
    'ses_plums/remainder': 8,
  });
  expect(counts).toHaveLength(7);
});

test('a change gives the changed message again, and not those before it', () => {
  const records = database().after(
    `UPDATE message SET time_updated = time_updated + 1, data = replace(data, '529', '503') WHERE id = 'msg_08'`,
  );
  expect(records).toMatchObject([{ kind: 'api-error', status: 503 }, { kind: 'turn-end' }]);
});

test('a reverted request, which the totals keep, is not counted again', () => {
  const { records, after } = database();
  const later = [
    ...after(`DELETE FROM session_message WHERE session_id = 'ses_plums' AND seq > 4`),
    ...after(`UPDATE session_v2 SET tokens_input = tokens_input + 1 WHERE id = 'ses_plums'`),
  ];
  const remainder = billed([...records, ...later]).filter(({ usage }) => usage.scope === 'session');
  expect(remainder).toMatchObject([{ usage: { input: 501, output: 8 } }]);
});

test('a row that is not JSON costs only itself', () => {
  const records = database().after(`UPDATE message SET data = '{' WHERE id = 'msg_02'`);
  expect(ofKind('unknown', records)).toMatchObject([{ reason: 'malformed', raw: '{' }]);
  expect(records.map(({ requestId }) => requestId)).toContain('msg_03');
});

test.each([
  ['inside it before 1.4', '1.1.53', 'openai', undefined, 50],
  ['beside it for Google', '1.1.53', 'google', undefined, 70],
  ['inside it if the total says so', '1.19.5', 'openai', 150, 50],
  ['beside it if the total says so', '1.3.2', 'openai', 170, 70],
  ['beside it in later versions', '1.14.34', 'openai', undefined, 70],
])('output has reasoning %s', (_, version, providerID, total, output) => {
  const tokens = { total, input: 100, output: 50, reasoning: 20 };
  expect(billed(responseOf(version, { providerID, tokens }))).toMatchObject([
    { usage: { output } },
  ]);
});

test.each([
  ['1.0.61', 'openai', 20],
  ['1.0.61', 'anthropic', 100],
  ['1.0.62', 'openai', 100],
])('in %s, the fresh input from %s is %d', (version, providerID, input) => {
  const tokens = { input: 100, output: 5, cache: { read: 80 } };
  expect(billed(responseOf(version, { providerID, tokens }))).toMatchObject([{ usage: { input } }]);
});

test('each step of an early message is a request', () => {
  const step = (output: number) => ({ type: 'step-finish', tokens: { output } });
  const records = responseOf('0.5.0', { tokens: { output: 2 } }, step(1), step(2));
  expect(billed(records).map(({ usage }) => usage.output)).toEqual([1, 2]);
});

test('an empty file of a part costs only that part', () => {
  const records = responseOf('1.1.53', { tokens: { input: 1, output: 2 } }, '', {
    type: 'text',
    text: 'a',
  });
  expect(records.map(({ kind }) => kind)).toEqual(['bookkeeping', 'request', 'unknown', 'reply']);
});

test('a patch names the files that it edits', () => {
  const input = { patchText: '*** Begin Patch\n*** Update File: src/a.ts\n*** End Patch' };
  const part = { type: 'tool', tool: 'apply_patch', state: { status: 'running', input } };
  const [call] = ofKind('tool-call', responseOf('1.1.53', {}, part));
  expect(call?.files).toEqual([{ path: 'src/a.ts', access: 'edit' }]);
});

test.each([
  ['bash', { output: 'bash tool terminated commmand after exceeding timeout 9 ms' }, 'timeout'],
  ['bash', { output: 'shell tool terminated command after exceeding timeout 9 ms' }, 'timeout'],
  ['edit', { status: 'error', error: 'Error: oldString found multiple times' }, 'edit-mismatch'],
])('a result of %s with %j is a failure', (tool, ending, failure) => {
  const part = { type: 'tool', tool, state: { status: 'completed', ...ending } };
  expect(ofKind('tool-result', responseOf('1.1.53', {}, part))).toMatchObject([
    { isError: true, result: { failure } },
  ]);
});

test('finds the databases of other channels, and the one that its variable names', () => {
  const paths = ['data/opencode/opencode-dev.db', 'elsewhere/mine.sqlite'];
  const others = ['data/opencode/auth.json', 'data/opencode/opencode-dev.db-wal'];
  const home = homeWith(...[...paths, ...others].map((path) => ({ path, text: '' })));
  const env = { XDG_DATA_HOME: join(home, 'data'), OPENCODE_DB: join(home, paths[1]!) };
  const sources = discoverStores({ home, platform: 'darwin', env }).flatMap((s) => s.sources);
  expect(sources.map(({ path }) => path)).toEqual(paths.map((path) => join(home, path)));
});
