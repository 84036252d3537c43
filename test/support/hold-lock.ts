import { Client } from 'pg';
import { eventually } from './eventually';

/** Takes locks in a transaction of its own, which stops a server at the statement that needs them. */
export async function holdLock(url: string, statement: string) {
  const client = new Client({ connectionString: url });
  client.on('error', () => undefined);
  await client.connect();
  await client.query(`BEGIN; ${statement}`);
  return {
    /** Until this many connections wait for it. */
    async untilBlocking(connections = 1) {
      await eventually('a wait for the lock', async () => {
        const waiting = await client.query(`
          SELECT DISTINCT pid FROM pg_locks
          WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))`);
        return waiting.rows.length >= connections;
      });
    },
    release: () => client.end(),
  };
}
