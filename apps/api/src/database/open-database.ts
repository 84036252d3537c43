import type { Config } from '../config/config';
import { openEmbeddedPostgres } from '../embedded-postgres';
import { type Log, messageOf } from '../logging/log';
import { Database } from './database';
import { migrate } from './migrate';
import { sql } from './sql';

export interface OpenDatabase {
  database: Database;
  close: () => Promise<void>;
}

type Role = 'server' | 'command';

/** Connects, after starting the embedded PostgreSQL if no other is configured. It changes nothing. */
export async function reachDatabase(
  { databaseUrl, dataDir }: Config,
  role: Role,
  log: Log,
): Promise<OpenDatabase> {
  // A command logs only trouble, yet whoever runs it should hear of a download.
  const announce = (message: string): void =>
    role === 'server' ? log.info(message) : console.error(message);
  const postgres = databaseUrl
    ? { url: databaseUrl, release: () => Promise.resolve() }
    : await openEmbeddedPostgres({ dataDir, role, log: announce });

  const database = new Database(postgres.url, log);
  const close = (): Promise<void> => database.close().finally(() => postgres.release());
  try {
    await database.run(sql`SELECT 1`);
    return { database, close };
  } catch (cause) {
    await close();
    const which = databaseUrl ? 'the PostgreSQL of DATABASE_URL' : 'the embedded PostgreSQL';
    throw new Error(`Cannot connect to ${which}: ${messageOf(cause)}`, { cause });
  }
}

/** Connects and migrates. */
export async function openDatabase(config: Config, role: Role, log: Log): Promise<OpenDatabase> {
  const opened = await reachDatabase(config, role, log);
  try {
    for (const name of await migrate(opened.database, config.migrationsDir)) {
      log.info('Applied a migration', { name });
    }
    return opened;
  } catch (error) {
    await opened.close();
    throw error;
  }
}
