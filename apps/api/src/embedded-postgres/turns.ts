import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { lock } from 'proper-lockfile';
import { codeOf, unusableDataDir } from './error';

const RETRY_MS = 100;

/**
 * Processes take turns to create, start, join and stop the database. The turn of one that was
 * killed lapses after ten seconds.
 */
export async function inTurn<T>(dataDir: string, work: () => Promise<T>): Promise<T> {
  for (;;) {
    const unlock = await lock(dataDir, {
      lockfilePath: join(dataDir, 'postgres.lock'),
      // A laptop that sleeps mid-turn loses the lock, which is no reason to crash.
      onCompromised: () => undefined,
    }).catch((error: unknown) => {
      if (codeOf(error) === 'ELOCKED') return null;
      throw unusableDataDir(dataDir, error);
    });
    if (unlock) return work().finally(() => unlock().catch(() => undefined));
    await sleep(RETRY_MS);
  }
}
