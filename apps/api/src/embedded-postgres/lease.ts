import { Client } from 'pg';
import { codeOf } from './error';

/** Advisory locks: every process shares the first, and one server alone has the second. */
const IN_USE = 1;
const SERVING = 2;

const LOCK_NOT_AVAILABLE = '55P03';

/**
 * One process's claim on the running database, as locks on a connection of its own. PostgreSQL
 * drops them when the process dies, so a lease cannot go stale.
 */
export class Lease {
  /** Settles when the connection ends, for whatever reason. */
  readonly ended: Promise<void>;

  private constructor(private readonly client: Client) {
    this.ended = new Promise((resolve) => client.once('end', resolve));
    // An error on an idle connection also ends it, which `ended` reports.
    client.on('error', () => undefined);
  }

  static async take(url: string): Promise<Lease> {
    const client = new Client({ connectionString: url, application_name: 'burnwhy lease' });
    const lease = new Lease(client);
    await client.connect();
    await client.query('SELECT pg_advisory_lock_shared($1)', [IN_USE]);
    return lease;
  }

  /** False when another server is alive. One that has just died gets a moment to be noticed. */
  async becomeServer(): Promise<boolean> {
    try {
      await this.client.query("SET lock_timeout = '2s'");
      await this.client.query('SELECT pg_advisory_lock($1)', [SERVING]);
      return true;
    } catch (error) {
      if (codeOf(error) === LOCK_NOT_AVAILABLE) return false;
      throw error;
    }
  }

  async ensureDatabase(name: string): Promise<void> {
    const found = await this.client.query('SELECT FROM pg_database WHERE datname = $1', [name]);
    if (found.rowCount === 0) {
      await this.client.query(`CREATE DATABASE ${this.client.escapeIdentifier(name)}`);
    }
  }

  /** Gives the lease up, and tells whether any other process still has one. */
  async end(): Promise<{ othersRemain: boolean }> {
    const othersRemain = await this.client
      .query<{ alone: boolean }>('SELECT pg_try_advisory_lock($1) AS alone', [IN_USE])
      .then(({ rows }) => !rows[0]?.alone)
      // A crash ends every lease. Whoever is left will start the database again.
      .catch(() => false);
    await this.client.end();
    return { othersRemain };
  }
}
