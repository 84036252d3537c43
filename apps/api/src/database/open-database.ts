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

/** Connects and migrates, after starting the embedded PostgreSQL if no other is configured. */
export async function openDatabase(
  { databaseUrl, dataDir, migrationsDir }: Config,
  role: 'server' | 'command',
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
    await database.run(sql`SELECT 1`).catch((cause: unknown) => {
      const which = databaseUrl ? 'the PostgreSQL of DATABASE_URL' : 'the embedded PostgreSQL';
      throw new Error(`Cannot connect to ${which}: ${messageOf(cause)}`, { cause });
    });
    for (const name of await migrate(database, migrationsDir)) {
      log.info('Applied a migration', { name });
    }
    return { database, close };
  } catch (error) {
    await close();
    throw error;
  }
}
