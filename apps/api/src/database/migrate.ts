import { createHash, randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import pg from 'pg';
import { UsageError } from '../config/usage-error';
import type { Database, Queries } from './database';
import { lock } from './locks';
import { raw, type Sql, sql } from './sql';

// Prisma's own migration engine is a native download. Its folder layout and its ledger are kept,
// so `prisma migrate` still understands the database.

const CREATE_LEDGER = sql`
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id varchar(36) PRIMARY KEY,
    checksum varchar(64) NOT NULL,
    finished_at timestamptz,
    migration_name varchar(255) NOT NULL,
    logs text,
    rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(),
    applied_steps_count integer NOT NULL DEFAULT 0
  )`;

export interface Migration {
  name: string;
  checksum: string;
}

export type MigrationScript = Migration & { script: string };

export async function readMigrations(directory: string): Promise<MigrationScript[]> {
  const entries = await readdir(directory, { withFileTypes: true });
  const names = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  return Promise.all(
    names.sort().map(async (name) => {
      const script = await readFile(join(directory, name, 'migration.sql'), 'utf8');
      return { name, script, checksum: createHash('sha256').update(script).digest('hex') };
    }),
  );
}

export function appliedMigrations(queries: Queries): Promise<Migration[]> {
  return queries.rows<Migration>(sql`
    SELECT migration_name AS name, checksum FROM _prisma_migrations
    WHERE finished_at IS NOT NULL AND rolled_back_at IS NULL ORDER BY migration_name`);
}

export function assertKnown(
  holder: 'database' | 'backup',
  applied: readonly Migration[],
  known: readonly Migration[],
): void {
  for (const { name, checksum } of applied) {
    const ours = known.find((migration) => migration.name === name);
    if (!ours) {
      throw new UsageError(
        `The ${holder} has the migration ${name}, from a newer Burnwhy. Upgrade this one.`,
      );
    }
    if (ours.checksum !== checksum) {
      throw new UsageError(
        `The ${holder} was made with a different version of the migration ${name}. ` +
          'Use the Burnwhy that made it, or start with an empty database.',
      );
    }
  }
}

const NOT_EMPTY = 'Burnwhy needs a database of its own. Name an empty one in DATABASE_URL.';

/** By PostgreSQL's code for the error. */
const ADVICE: Partial<Record<string, string>> = {
  '42501': 'Make the user of DATABASE_URL the owner of that database and of its tables.',
  '42P07': NOT_EMPTY,
  '42710': NOT_EMPTY,
};

async function change(transaction: Queries, script: Sql): Promise<void> {
  try {
    await transaction.run(script);
  } catch (error) {
    const advice = error instanceof pg.DatabaseError && ADVICE[error.code ?? ''];
    if (!advice) throw error;
    throw new UsageError(`Cannot set up the database: ${error.message}. ${advice}`);
  }
}

/** Applies those that are pending, and returns their names. Processes take turns. */
export async function applyMigrations(
  transaction: Queries,
  known: readonly MigrationScript[],
): Promise<string[]> {
  await lock(transaction, 'migrations');
  await change(transaction, CREATE_LEDGER);
  const applied = await appliedMigrations(transaction);
  assertKnown('database', applied, known);

  const pending = known.filter(({ name }) => !applied.some((done) => done.name === name));
  for (const { name, script, checksum } of pending) {
    await change(transaction, raw(script));
    await transaction.run(sql`
      INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
      VALUES (${randomUUID()}, ${checksum}, ${name}, clock_timestamp(), 1)`);
  }
  return pending.map(({ name }) => name);
}

/** Applies all pending migrations or none. */
export async function migrate(database: Database, directory: string): Promise<string[]> {
  const known = await readMigrations(directory);
  return database.transaction((transaction) => applyMigrations(transaction, known));
}
