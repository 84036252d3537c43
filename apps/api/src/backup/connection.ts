import pg from 'pg';
import { Queries } from '../database/database';
import { raw, sql } from '../database/sql';

/** COPY takes a whole connection, which a pool's `Queries` do not give out. */
export interface CopyConnection {
  client: pg.Client;
  queries: Queries;
}

/** One transaction, on a connection of its own. Closing it rolls back whatever is not committed. */
export async function inOneTransaction<Result>(
  url: string,
  mode: 'READ WRITE' | 'ISOLATION LEVEL REPEATABLE READ READ ONLY',
  work: (connection: CopyConnection) => Promise<Result>,
): Promise<Result> {
  const client = new pg.Client({ connectionString: url, application_name: 'burnwhy' });
  // The query in progress fails with the same error.
  client.on('error', () => undefined);
  await client.connect();
  try {
    const queries = new Queries(client);
    // Values are written alike whatever the server's settings, and no time limit ends a long copy.
    await queries.run(sql`
      SET TimeZone = UTC; SET DateStyle = ISO; SET IntervalStyle = postgres; SET extra_float_digits = 3;
      SET statement_timeout = 0; SET idle_in_transaction_session_timeout = 0`);
    await queries.run(sql`BEGIN ${raw(mode)}`);
    const result = await work({ client, queries });
    await queries.run(sql`COMMIT`);
    return result;
  } finally {
    await client.end();
  }
}
