import type { Job, Queue } from 'bullmq';

export interface Connection {
  /** Gives the jobs under way a few seconds. Never fails. */
  close(): Promise<void>;
}

/** A cron pattern, and the time zone to read it in. */
export interface Schedule {
  pattern: string;
  tz: string;
}

export const RECURRING_JOB = {
  name: 'recurring',
  opts: { removeOnComplete: true, removeOnFail: true },
} as const;

export type NewJob = Parameters<Queue['addBulk']>[0][number];

export interface Producer extends Connection {
  /** May never settle, so no request should wait for it. */
  add(jobs: NewJob[]): Promise<unknown>;
  /** Creates or replaces the queue's one recurring job. It too may never settle. */
  schedule(when: Schedule): Promise<unknown>;
}

export type Processor = (job: Job<unknown>) => Promise<void>;

export const WORKER_OPTIONS = {
  // BullMQ remembers a failed first connection for good, and a worker that runs on one spins
  // without yielding, which freezes the process. So a worker runs only once it is ready.
  autorun: false,
  runRetryDelay: 2000,
} as const;

export const QUEUE_BACKEND = Symbol('QueueBackend');

/** Where BullMQ keeps its jobs. */
export interface QueueBackend {
  produce(queue: string): Promise<Producer>;
  consume(queue: string, concurrency: number, processor: Processor): Promise<Connection>;
}
