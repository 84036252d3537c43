import type { Database, Queries } from './database';
import { type Sql, sql } from './sql';

/** The first half of each advisory lock's key. The high bytes spell "BW". */
const LOCK_SPACES = {
  migrations: 0x4257_0001,
  person: 0x4257_0002,
  spans: 0x4257_0010,
  sums: 0x4257_0020,
} as const;

/**
 * For a transaction whose locks ingest waits for. Should its process freeze or drop off the network,
 * PostgreSQL would otherwise keep them until TCP gives up, which takes hours.
 */
export const END_IF_ABANDONED = sql`set_config('idle_in_transaction_session_timeout', '30s', true)`;

function waitFor(space: keyof typeof LOCK_SPACES, name: string): Sql {
  return sql`pg_advisory_xact_lock(${LOCK_SPACES[space]}, hashtext(${name}))`;
}

/** Waits for a lock, which is held until the transaction ends. */
export async function lock(
  transaction: Queries,
  space: keyof typeof LOCK_SPACES,
  name = '',
): Promise<void> {
  await transaction.run(sql`SELECT ${waitFor(space, name)}`);
}

/** Takes a lock like `lock` if it is free, and says whether it was. */
export async function tryLock(
  transaction: Queries,
  space: keyof typeof LOCK_SPACES,
): Promise<boolean> {
  const { taken } = await transaction.row<{ taken: boolean }>(
    sql`SELECT pg_try_advisory_xact_lock(${LOCK_SPACES[space]}, hashtext('')) AS taken`,
  );
  return taken;
}

/** One transaction, in which nobody else adds or removes this person's data. */
export function exclusively<Result>(
  database: Database,
  personId: string,
  work: (transaction: Queries) => Promise<Result>,
): Promise<Result> {
  return database.transaction(async (transaction) => {
    await transaction.run(sql`SELECT ${END_IF_ABANDONED}, ${waitFor('person', personId)}`);
    return work(transaction);
  });
}
