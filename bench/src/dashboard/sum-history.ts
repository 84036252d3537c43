import { setTimeout as sleep } from 'node:timers/promises';
import { execute, type Scope, Server, timed } from '../harness';

/** A team at work keeps changing its last days, so reports must read the facts of those. */
const LIVE_DAYS = 3;
const PATIENCE_MS = 1_800_000;

/** Lets a server sum all other days, as it would after an upgrade. Returns how long that took. */
export async function sumHistory(scope: Scope, databaseUrl: string): Promise<number> {
  await execute(
    databaseUrl,
    `INSERT INTO stale_days (day, marked_at)
    SELECT day, now() + CASE WHEN day > current_date - $1::int THEN 1 ELSE -1 END * interval '1 day'
    FROM usage_facts GROUP BY day`,
    [LIVE_DAYS],
  );
  const server = await Server.start(scope, { DATABASE_URL: databaseUrl });
  async function isSummed(): Promise<boolean> {
    await sleep(1000);
    const due = await execute(databaseUrl, 'SELECT FROM stale_days WHERE marked_at < now()');
    return due.length === 0;
  }
  const ms = await timed(() => server.process.until('the year was summed', isSummed, PATIENCE_MS));
  await server.process.stop();
  await execute(databaseUrl, 'VACUUM ANALYZE');
  return ms;
}
