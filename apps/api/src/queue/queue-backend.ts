import type { Job, Queue } from 'bullmq';

export interface Connection {
  /** Waits for the jobs under way, if the back end can still be told of their end. */
  close(): Promise<void>;
}

export interface Producer extends Connection {
  /** May never settle, so no request should wait for it. */
  add(jobs: Parameters<Queue['addBulk']>[0]): Promise<unknown>;
}

export type Processor = (job: Job<unknown>) => Promise<void>;

/** Where BullMQ keeps its jobs. A class so that Nest can inject it. */
export abstract class QueueBackend {
  abstract produce(queue: string): Producer;
  abstract consume(queue: string, concurrency: number, processor: Processor): Connection;
}
