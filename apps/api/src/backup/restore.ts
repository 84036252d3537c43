import { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { from as copyFrom } from 'pg-copy-streams';
import { UsageError } from '../config/usage-error';
import type { Queries } from '../database/database';
import { lock } from '../database/locks';
import { applyMigrations, assertKnown, type MigrationScript } from '../database/migrate';
import { raw, sql } from '../database/sql';
import type { Archive } from './archive';
import { copyTarget, foreignKeysOf, isSetUp, namesOf, quoted, tablesOf } from './catalog';
import { type CopyConnection, inOneTransaction } from './connection';
import type { Table } from './manifest';

export interface Restored {
  rows: number;
  /** Tables that shared the old database, and are not Burnwhy's. */
  skipped: string[];
  /** Those applied to the restored rows, since the backup is from an older Burnwhy. */
  migrations: string[];
}

/** With no foreign key the tables can come in any order, and with no trigger rows stay as they were. */
async function withoutRules<Result>(
  queries: Queries,
  tables: readonly Table[],
  load: () => Promise<Result>,
): Promise<Result> {
  const alter = (table: string, change: string): Promise<number> =>
    queries.run(raw(`ALTER TABLE ${quoted(table)} ${change}`));
  const keys = await foreignKeysOf(queries, tables);
  for (const { table, name } of keys) await alter(table, `DROP CONSTRAINT ${quoted(name)}`);
  for (const { name } of tables) await alter(name, 'DISABLE TRIGGER USER');
  const result = await load();
  for (const { name } of tables) await alter(name, 'ENABLE TRIGGER USER');
  for (const { table, name, definition } of keys) {
    await alter(table, `ADD CONSTRAINT ${quoted(name)} ${definition}`);
  }
  return result;
}

async function loadRows(
  { client, queries }: CopyConnection,
  { manifest, sections }: Archive,
  own: readonly Table[],
): Promise<Omit<Restored, 'migrations'>> {
  // A migration may have written rows, which the backup holds too.
  await queries.run(sql`TRUNCATE ${namesOf(own)}`);
  const skipped: string[] = [];
  let rows = 0;
  for (const table of manifest.tables) {
    if (own.some(({ name }) => name === table.name)) {
      const copy = client.query(copyFrom(`COPY ${copyTarget(table)} FROM STDIN`));
      await pipeline(sections.next(), copy);
      rows += copy.rowCount;
    } else {
      await pipeline(sections.next(), new Writable({ write: (_chunk, _encoding, done) => done() }));
      skipped.push(table.name);
    }
  }
  await sections.finish();
  for (const { name, table, value } of manifest.sequences) {
    if (skipped.includes(table)) continue;
    await queries.run(sql`SELECT setval(${quoted(name)}, ${value})`);
  }
  return { rows, skipped };
}

/**
 * Builds the schema as it was at the backup, fills it, and migrates it to today's. It is one
 * transaction, so a failure leaves the database empty.
 */
export function restore(
  url: string,
  archive: Archive,
  known: readonly MigrationScript[],
): Promise<Restored> {
  const { migrations: applied } = archive.manifest;
  assertKnown('backup', applied, known);
  const atBackup = known.filter(({ name }) => applied.some((one) => one.name === name));

  return inOneTransaction(url, 'READ WRITE', async (connection) => {
    const { queries } = connection;
    await lock(queries, 'migrations');
    if (await isSetUp(queries)) {
      throw new UsageError(
        'Burnwhy has used this database, and a restore never overwrites. ' +
          'Name an empty one in DATABASE_URL, or a new folder in BURNWHY_DATA_DIR.',
      );
    }
    const foreign = (await tablesOf(queries)).map(({ name }) => name);
    await applyMigrations(queries, atBackup);
    const own = (await tablesOf(queries)).filter(({ name }) => !foreign.includes(name));
    const loaded = await withoutRules(queries, own, () => loadRows(connection, archive, own));
    // Without statistics, the migrations and the first reports would get poor plans.
    await queries.run(sql`ANALYZE ${namesOf(own)}`);
    return { ...loaded, migrations: await applyMigrations(queries, known) };
  });
}
