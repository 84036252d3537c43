import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { constants, createGzip } from 'node:zlib';
import { to as copyTo } from 'pg-copy-streams';
import { UsageError } from '../config/usage-error';
import { appliedMigrations } from '../database/migrate';
import { sql } from '../database/sql';
import { copyTarget, isSetUp, namesOf, sequencesOf, tablesOf } from './catalog';
import { type CopyConnection, inOneTransaction } from './connection';
import { BACKUP_FORMAT, type Manifest } from './manifest';
import { SECTION_END } from './sections';

async function describe({ queries }: CopyConnection): Promise<Manifest> {
  if (!(await isSetUp(queries))) {
    throw new UsageError(
      'This database has never been used by Burnwhy. Check DATABASE_URL and BURNWHY_DATA_DIR.',
    );
  }
  const tables = await tablesOf(queries);
  // Only a migration has to wait for this lock.
  await queries.run(sql`LOCK TABLE ${namesOf(tables)} IN ACCESS SHARE MODE`);
  return {
    burnwhyBackup: BACKUP_FORMAT,
    createdAt: new Date().toISOString(),
    migrations: await appliedMigrations(queries),
    sequences: await sequencesOf(queries),
    tables,
  };
}

/** Writes the database as it was at one moment, while servers go on using it. Counts the rows. */
export function backUp(url: string, output: Writable): Promise<number> {
  return inOneTransaction(url, 'ISOLATION LEVEL REPEATABLE READ READ ONLY', async (connection) => {
    const manifest = await describe(connection);
    let rows = 0;

    async function* sections(): AsyncGenerator<Buffer> {
      yield Buffer.from(JSON.stringify(manifest));
      yield SECTION_END;
      for (const table of manifest.tables) {
        const copy = connection.client.query(copyTo(`COPY ${copyTarget(table)} TO STDOUT`));
        yield* copy as AsyncIterable<Buffer>;
        yield SECTION_END;
        rows += copy.rowCount;
      }
    }

    await pipeline(sections, createGzip({ level: constants.Z_BEST_SPEED }), output);
    return rows;
  });
}
