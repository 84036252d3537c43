import { setTimeout } from 'node:timers/promises';
import type { Log } from '../logging/log';
import type { Connection } from './queue-backend';

const PATIENCE_MS = 3000;

/** A back end that has stopped answering must not hold up a shutdown. No job is irreplaceable. */
export async function closeWithin(connection: Connection, log: Log): Promise<void> {
  const closed = connection.close().catch((error: unknown) => {
    log.warn('The queue did not close cleanly', error);
  });
  await Promise.race([closed, setTimeout(PATIENCE_MS, undefined, { ref: false })]);
}
