import { readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { gunzipSync, gzipSync } from 'node:zlib';
import { openArchive } from '../../apps/api/src/backup/archive';
import { readerOf, writeWhole } from '../../apps/api/src/backup/backup-file';
import { restore } from '../../apps/api/src/backup/restore';
import { readMigrations } from '../../apps/api/src/database/migrate';
import { Summer } from '../../apps/api/src/rollups/summer';
import { chunk, prompt, request, session, text } from '../../apps/api/test/support/batches';
import { serve, type TestServer } from '../../apps/api/test/support/server';
import { createDatabase, query } from '../support/postgres';
import { REPOSITORY, runBurnwhyServer, scratchDir } from '../support/processes';

const AWKWARD = 'a tab\t, an end mark\n\\.\n, a null \\N, and 梨 🍐';

const folder = scratchDir();
const file = join(folder, 'team.backup');
let server: TestServer;

const contentOf = (path: string) => gunzipSync(readFileSync(path)).toString();

/** Every row and sequence, in an order that does not depend on the database. */
const linesOf = (path: string) =>
  contentOf(path)
    .replace(/"createdAt":"[^"]+"/, '')
    .split(/\n|},/)
    .sort();

async function restoreBytes(url: string, bytes: Buffer) {
  const known = await readMigrations(join(REPOSITORY, 'prisma/migrations'));
  return restore(url, await openArchive(Readable.from([bytes])), known);
}

beforeAll(async () => {
  server = await serve();
  const member = await server.teammate();
  const records = [prompt('ask'), request('answer')];
  await member.ship(chunk({ ...session('work', records), texts: [text('ask', AWKWARD)] }));
  await server.analyse();
  await server.app.get(Summer).catchUp(0);
  await server.sql(`
    INSERT INTO session_notes (session_id, name, tags) SELECT id, 'Work', '{a,b}' FROM sessions;
    INSERT INTO receipts VALUES (gen_random_uuid(), 7)`);
  const outcome = await runBurnwhyServer(['backup', file], { DATABASE_URL: server.databaseUrl });
  if (outcome.code !== 0) throw new Error(outcome.stderr);
});
afterAll(() => server.stop());

test("a running server's backup goes into the embedded database, and from there into a team's", async () => {
  const embedded = { BURNWHY_DATA_DIR: scratchDir() };
  const second = join(scratchDir(), 'embedded.backup');
  const { url } = await createDatabase();

  expect(await runBurnwhyServer(['restore', file], embedded)).toMatchObject({ code: 0 });
  expect(await runBurnwhyServer(['backup', second], embedded)).toMatchObject({ code: 0 });
  await restoreBytes(url, readFileSync(second));

  expect(linesOf(second)).toEqual(linesOf(file));
  expect(await query(url, 'SELECT text FROM texts')).toEqual([{ text: AWKWARD }]);
  for (const table of ['texts', 'outlines', 'session_notes', 'receipts']) {
    const rows = `SELECT ${table}::text AS row FROM ${table}`;
    expect(await query(url, rows)).toEqual([(await server.sql(rows))[0]]);
  }
  expect(await query(url, 'SELECT DISTINCT requests FROM usage_sums WHERE usd > 0')).toContainEqual(
    {
      requests: 1,
    },
  );
  const rules = `SELECT conname AS name FROM pg_constraint WHERE connamespace = 'public'::regnamespace
    UNION ALL SELECT tgname FROM pg_trigger WHERE tgenabled = 'O' AND NOT tgisinternal ORDER BY 1`;
  expect(await query(url, rules)).toEqual(await query(server.databaseUrl, rules));
  expect(await query(url, "SELECT nextval('sessions_id_seq')::int AS id")).toEqual([{ id: 2 }]);
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

test('every table that holds rows is in the backup', async () => {
  const { manifest } = await openArchive(Readable.from([readFileSync(file)]));
  const tables = await server.sql(`
    SELECT relname AS name FROM pg_class
    WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'm')
      AND relname <> '_prisma_migrations' ORDER BY 1`);
  expect(manifest.tables).toMatchObject(tables);
});

test('a restore never overwrites', async () => {
  await expect(restoreBytes(server.databaseUrl, readFileSync(file))).rejects.toThrow(
    'never overwrites',
  );
});

test('a bad file is named for what it is, and leaves the database empty', async () => {
  const { url } = await createDatabase();
  const whole = readFileSync(file);
  const edited = (from: string | RegExp, to: string) => gzipSync(contentOf(file).replace(from, to));
  const wrongSum = Buffer.concat([whole.subarray(0, -8), Buffer.alloc(4), whole.subarray(-4)]);
  const cases: [Buffer, string][] = [
    [Buffer.alloc(0), 'damaged or cut short'],
    [Buffer.from('PGDMP'), 'not a file that'],
    [gzipSync('CREATE TABLE a ();\n\\.\n'), 'not a file that'],
    [whole.subarray(0, -20), 'damaged or cut short'],
    [wrongSum, 'damaged or cut short'],
    [edited(/\n\\\.\n$/, ''), 'damaged or cut short'],
    [edited('"burnwhyBackup":1', '"burnwhyBackup":2'), 'from a newer Burnwhy'],
    [edited('_initial', '_future'), 'from a newer Burnwhy'],
  ];
  for (const [bytes, reason] of cases)
    await expect(restoreBytes(url, bytes)).rejects.toThrow(reason);

  expect(await query(url, "SELECT FROM pg_tables WHERE schemaname = 'public'")).toEqual([]);
});

test("another program's table is neither restored nor touched", async () => {
  const { url } = await createDatabase();
  await query(url, "CREATE TABLE aaa AS SELECT 'theirs' AS note");
  const shared = contentOf(file)
    .replace('"tables":[', '$&{"name":"aaa","columns":["note"]},')
    .replace('\n\\.\n', '$&stale\n$&');

  expect(await restoreBytes(url, gzipSync(shared))).toMatchObject({ skipped: ['aaa'] });
  expect(await query(url, 'SELECT note FROM aaa')).toEqual([{ note: 'theirs' }]);
});

test('a folder or a link in place of the file is refused before any work', async () => {
  const link = join(scratchDir(), 'latest');
  symlinkSync(file, link);
  const write = () => Promise.reject(new Error('It began to write.'));
  for (const path of [folder, link]) {
    await expect(writeWhole(path, write)).rejects.toThrow('not a regular file');
  }
  await expect(readerOf(folder)).rejects.toThrow('it is a folder');
});

test('a backup that fails leaves the last one as it was', async () => {
  const kept = scratchDir();
  writeFileSync(join(kept, 'last'), 'good');
  const { url } = await createDatabase();

  const outcome = await runBurnwhyServer(['backup', join(kept, 'last')], { DATABASE_URL: url });

  expect(outcome).toMatchObject({ code: 2, stderr: expect.stringContaining('never been used') });
  expect(readdirSync(kept)).toEqual(['last']);
  expect(readFileSync(join(kept, 'last'), 'utf8')).toBe('good');
});
