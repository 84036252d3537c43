import { execFile } from 'node:child_process';
import { appendFileSync, cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { cleanEnv } from '../../../test/support/environment';
import { createDatabase } from '../../../test/support/postgres';
import { REPOSITORY, scratchDir } from '../../../test/support/processes';
import { Database } from '../src/database/database';
import { migrate } from '../src/database/migrate';
import { raw, sql } from '../src/database/sql';
import { Log } from '../src/logging/log';

const MIGRATIONS = join(REPOSITORY, 'prisma/migrations');
const NAMES = readdirSync(MIGRATIONS).filter((name) => /^\d/.test(name));

const cleanUps: (() => Promise<void>)[] = [];
afterAll(() => Promise.all(cleanUps.map((cleanUp) => cleanUp())));

async function emptyDatabase() {
  const created = await createDatabase();
  const database = new Database(created.url, new Log('silent'));
  cleanUps.push(() => database.close().then(() => created.drop()));
  return database;
}

/** A copy of the migrations, with one more. */
function withLaterMigration(script: string) {
  const directory = scratchDir();
  cpSync(MIGRATIONS, directory, { recursive: true });
  mkdirSync(join(directory, '99990101000000_later'));
  writeFileSync(join(directory, '99990101000000_later/migration.sql'), script);
  return directory;
}

async function catalogOf(database: Database) {
  const rows = await database.rows<{ line: string }>(sql`
    SELECT concat_ws(' ', table_name, column_name, udt_name, datetime_precision,
      character_maximum_length, is_nullable, column_default, numeric_precision, numeric_scale) AS line
    FROM information_schema.columns WHERE table_schema = 'public'
    UNION ALL SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'
    UNION ALL SELECT concat_ws(' ', conrelid::regclass, conname, pg_get_constraintdef(oid))
    FROM pg_constraint WHERE connamespace = 'public'::regnamespace
    UNION ALL SELECT concat_ws(' ', enumtypid::regtype, enumlabel) FROM pg_enum`);
  // Prisma's schema cannot say where an index puts nulls.
  return rows
    .map(({ line }) => line.replace(' NULLS LAST', ''))
    .filter((line) => !line.includes('_prisma_migrations'))
    .sort();
}

test('the migrations build exactly what the schema describes', async () => {
  const [migrated, described] = [await emptyDatabase(), await emptyDatabase()];
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [join(REPOSITORY, 'apps/api/scripts/schema-sql.js')],
    { env: cleanEnv(scratchDir(), { DATABASE_URL: described.url }) },
  );
  await described.run(raw(stdout));
  await migrate(migrated, MIGRATIONS);

  const expected = await catalogOf(described);
  expect(expected).toContain('usage_facts input int8 YES 64 0');
  expect(await catalogOf(migrated)).toEqual(expected);
});

test('processes that start together apply each migration once', async () => {
  const database = await emptyDatabase();
  const applied = await Promise.all([1, 2, 3].map(() => migrate(database, MIGRATIONS)));
  expect(applied.flat()).toEqual(NAMES);
});

test('a migration that fails leaves the database as it was', async () => {
  const database = await emptyDatabase();
  await migrate(database, MIGRATIONS);
  const before = await catalogOf(database);

  const broken = withLaterMigration('DROP TABLE flags; SELECT 1 / 0');
  await expect(migrate(database, broken)).rejects.toThrow('division by zero');

  expect(await catalogOf(database)).toEqual(before);
});

test("a database with another program's tables is refused, with what to do", async () => {
  const database = await emptyDatabase();
  await database.run(sql`CREATE TABLE sessions (cookie text)`);
  await expect(migrate(database, MIGRATIONS)).rejects.toThrow(/"sessions" already.*an empty one/);
});

test('a user who may not create tables is told who must own the database', async () => {
  const asReader = withLaterMigration('SET LOCAL ROLE pg_read_all_data; DROP TABLE flags');
  await expect(migrate(await emptyDatabase(), asReader)).rejects.toThrow(
    /flags.*the owner of that/,
  );
});

test('a database from a newer Burnwhy is refused', async () => {
  const database = await emptyDatabase();
  await migrate(database, withLaterMigration('SELECT 1'));
  await expect(migrate(database, MIGRATIONS)).rejects.toThrow(/_later, from a newer Burnwhy/);
});

test('a database made by another version of a migration is refused', async () => {
  const database = await emptyDatabase();
  const directory = withLaterMigration('SELECT 1');
  await migrate(database, directory);
  appendFileSync(join(directory, '99990101000000_later/migration.sql'), ' + 1');
  await expect(migrate(database, directory)).rejects.toThrow(/different version of the migration/);
});
