import { counted, listed } from '@burnwhy/contract';
import type { Config } from '../config/config';
import { readMigrations } from '../database/migrate';
import { reachDatabase } from '../database/open-database';
import { Log } from '../logging/log';
import { openArchive } from './archive';
import { backUp } from './back-up';
import { readerOf, writeWhole } from './backup-file';
import { restore } from './restore';

/** Nothing is migrated on the way, so a newer Burnwhy can back up before it upgrades. */
async function atDatabase<Result>(
  config: Config,
  work: (url: string) => Promise<Result>,
): Promise<Result> {
  const { database, close } = await reachDatabase(config, 'command', new Log('warn'));
  return work(database.url).finally(close);
}

// Both report on standard error, since standard output may carry the backup.

export async function backupCommand(file: string, config: Config): Promise<void> {
  const rows = await writeWhole(file, (output) => atDatabase(config, (url) => backUp(url, output)));
  console.error(`Backed up ${counted(rows, 'row')}.`);
}

export async function restoreCommand(file: string, config: Config): Promise<void> {
  const archive = await openArchive(await readerOf(file));
  const known = await readMigrations(config.migrationsDir);
  const { rows, skipped, migrations } = await atDatabase(config, (url) =>
    restore(url, archive, known),
  );
  console.error(`Restored ${counted(rows, 'row')}, as of ${archive.manifest.createdAt}.`);
  if (migrations.length > 0) console.error(`Applied ${counted(migrations.length, 'migration')}.`);
  if (skipped.length > 0)
    console.error(`Left out tables that are not Burnwhy's: ${listed(skipped)}.`);
}
