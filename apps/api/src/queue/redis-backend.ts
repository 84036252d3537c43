import { Queue, Worker } from 'bullmq';
import { Redis, type RedisOptions } from 'ioredis';
import type { Log } from '../logging/log';
import type { Connection, Processor, Producer, QueueBackend } from './queue-backend';

export class RedisBackend implements QueueBackend {
  constructor(
    private readonly url: string,
    /** Keeps installations that share a Redis from taking each other's jobs. */
    private readonly prefix: string,
    private readonly log: Log,
  ) {}

  produce(name: string): Producer {
    const redis = this.connect({ enableOfflineQueue: false, commandTimeout: 10_000 });
    const queue = new Queue(name, { connection: redis, prefix: this.prefix });
    queue.on('error', this.report);
    return {
      // Until Redis first answers, BullMQ would hold every job in memory.
      add: (jobs) =>
        redis.status === 'ready'
          ? queue.addBulk(jobs)
          : Promise.reject(new Error('Redis is not connected')),
      close: () => {
        redis.disconnect();
        return queue.close();
      },
    };
  }

  consume(name: string, concurrency: number, processor: Processor): Connection {
    const redis = this.connect({ maxRetriesPerRequest: null });
    const options = { connection: redis, prefix: this.prefix, concurrency };
    const worker = new Worker(name, processor, options).on('error', this.report);
    return {
      close: () => worker.close(redis.status !== 'ready').finally(() => redis.disconnect()),
    };
  }

  private connect(options: RedisOptions): Redis {
    return new Redis(this.url, options).on('error', this.report);
  }

  private readonly report = (error: Error): void => {
    this.log.warn('Cannot use Redis; analysis goes on without the queue', error);
  };
}
