import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import type { Log } from '../logging/log';
import { PrismaClient } from './generated/client';
import { raw, type Sql, sql } from './sql';

const SESSION_SETTINGS = {
  // Prisma takes the connection's zone to be UTC.
  TimeZone: 'UTC',
  DateStyle: 'ISO',
  // It costs a report more than it saves.
  jit: 'off',
  // With the default, a large team's groups would spill to disk.
  work_mem: '64MB',
  // The default is for spinning disks, and has a filtered report read every fact of its days.
  random_page_cost: '1.1',
};

/** Runs SQL, on any connection or inside one transaction. */
export class Queries {
  constructor(private readonly client: pg.Pool | pg.ClientBase) {}

  async rows<Row extends object>({ text, values }: Sql): Promise<Row[]> {
    return (await this.client.query<Row>(text, values)).rows;
  }

  /** For a query that always has one row, such as an aggregate. */
  async row<Row extends object>(query: Sql): Promise<Row> {
    const [row] = await this.rows<Row>(query);
    if (!row) throw new Error(`No row came from: ${query.text}`);
    return row;
  }

  /** Returns the number of rows affected. */
  async run({ text, values }: Sql): Promise<number> {
    return (await this.client.query(text, values)).rowCount ?? 0;
  }
}

function valueParsers(): pg.CustomTypesConfig {
  const { INT8, NUMERIC, DATE } = pg.types.builtins;
  const types = new pg.TypeOverrides();
  // Counts and their sums are exact as numbers up to 2^53. Left alone, pg returns them as text.
  types.setTypeParser(INT8, Number);
  types.setTypeParser(NUMERIC, Number);
  // A day is not an instant, and must not pass through this machine's time zone.
  types.setTypeParser(DATE, String);
  return types;
}

/** One pool of connections, shared by Prisma for ordinary queries and by SQL for hot paths. */
export class Database extends Queries {
  readonly prisma: PrismaClient;
  private readonly pool: pg.Pool;

  constructor(
    readonly url: string,
    log: Log,
  ) {
    const pool = new pg.Pool({
      connectionString: url,
      application_name: 'burnwhy',
      options: Object.entries(SESSION_SETTINGS)
        .map(([name, value]) => `-c ${name}=${value}`)
        .join(' '),
      max: 16,
      connectionTimeoutMillis: 5000,
      keepAlive: true,
      types: valueParsers(),
    });
    super(pool);
    this.pool = pool;
    this.prisma = new PrismaClient({ adapter: new PrismaPg(pool) });

    // A connection that breaks emits an event, which ends the process unless it has a listener.
    const onBreak = (error: Error): void => log.warn('Lost a connection to PostgreSQL', error);
    pool.on('error', onBreak).on('connect', (client) => client.on('error', onBreak));
  }

  /** Resolves once the work is committed. */
  transaction<Result>(work: (queries: Queries) => Promise<Result>): Promise<Result> {
    return this.within('ISOLATION LEVEL READ COMMITTED', work);
  }

  /** Every query sees the database as it was at the first. */
  snapshot<Result>(work: (queries: Queries) => Promise<Result>): Promise<Result> {
    return this.within('ISOLATION LEVEL REPEATABLE READ READ ONLY', work);
  }

  isReachable(): Promise<boolean> {
    return this.run(sql`SELECT 1`).then(
      () => true,
      () => false,
    );
  }

  async close(): Promise<void> {
    await this.prisma.$disconnect();
    await this.pool.end();
  }

  private async within<Result>(
    mode: string,
    work: (queries: Queries) => Promise<Result>,
  ): Promise<Result> {
    const client = await this.pool.connect();
    const queries = new Queries(client);
    try {
      await queries.run(sql`BEGIN ${raw(mode)}`);
      const result = await work(queries);
      await queries.run(sql`COMMIT`);
      client.release();
      return result;
    } catch (error) {
      // Closing the connection rolls back, and works even when the connection is what failed.
      client.release(true);
      throw error;
    }
  }
}
