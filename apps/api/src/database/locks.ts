import type { Queries } from './database';
import { sql } from './sql';

/** The first half of each advisory lock's key. The high bytes spell "BW". */
const LOCK_SPACES = { migrations: 0x4257_0001, person: 0x4257_0002 } as const;

/** Waits for a lock, which is held until the transaction ends. */
export async function lock(
  transaction: Queries,
  space: keyof typeof LOCK_SPACES,
  name = '',
): Promise<void> {
  await transaction.run(
    sql`SELECT pg_advisory_xact_lock(${LOCK_SPACES[space]}, hashtext(${name}))`,
  );
}
