import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { openEmbeddedPostgres } from '../../../apps/api/src/embedded-postgres';
import type { Scope } from './scope';

/** The URL of an empty database: in the PostgreSQL of BENCH_DATABASE_URL, else an embedded one. */
export async function createDatabase(scope: Scope): Promise<string> {
  const given = process.env.BENCH_DATABASE_URL;
  if (!given) {
    const dataDir = scope.folder();
    const postgres = await openEmbeddedPostgres({ dataDir, role: 'server', log: console.error });
    scope.defer(() => postgres.release());
    return postgres.url;
  }

  const name = `burnwhy_bench_${randomUUID().replaceAll('-', '')}`;
  await execute(given, `CREATE DATABASE ${name}`);
  scope.defer(() => execute(given, `DROP DATABASE ${name} WITH (FORCE)`));
  const url = new URL(given);
  url.pathname = name;
  return url.href;
}

/** What a database takes on disk, without its write-ahead log. */
export async function databaseBytes(url: string): Promise<number> {
  const [size] = await execute(url, 'SELECT pg_database_size(current_database()) AS bytes');
  return Number(size?.bytes);
}

/** Runs one statement on a connection of its own. */
export async function execute(
  connectionString: string,
  statement: string,
  values?: unknown[],
): Promise<Record<string, unknown>[]> {
  const client = new pg.Client({ connectionString });
  await client.connect();
  try {
    return (await client.query<Record<string, unknown>>(statement, values)).rows;
  } finally {
    await client.end();
  }
}
