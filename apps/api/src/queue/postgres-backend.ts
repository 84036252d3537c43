import { createPostgresBackend, Queue, Worker } from 'bullmq';
import type { Log } from '../logging/log';
import type { Connection, Processor, Producer, QueueBackend } from './queue-backend';

/** Keeps jobs in the schema `bullmq` of Burnwhy's own database. */
export class PostgresBackend implements QueueBackend {
  private readonly connection;

  constructor(
    connectionString: string,
    private readonly log: Log,
  ) {
    this.connection = { connectionString, migrate: true, max: 4, connectionTimeoutMillis: 5000 };
  }

  produce(name: string): Producer {
    const queue = new Queue(name, { connection: this.connection }, createPostgresBackend);
    queue.on('error', this.report);
    return { add: (jobs) => queue.addBulk(jobs), close: () => queue.close() };
  }

  consume(name: string, concurrency: number, processor: Processor): Connection {
    const options = { connection: this.connection, concurrency };
    return new Worker(name, processor, options, createPostgresBackend).on('error', this.report);
  }

  private readonly report = (error: Error): void => {
    this.log.warn('The queue cannot use PostgreSQL', error);
  };
}
