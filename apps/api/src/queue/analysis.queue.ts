import type { OnApplicationShutdown } from '@nestjs/common';
import { z } from 'zod';
import type { Log } from '../logging/log';
import type { Producer } from './queue-backend';

export const ANALYSIS_QUEUE = 'analysis';

/** Jobs outlive a deployment, so a new field must be optional. */
export const analysisJobSchema = z.object({ sessionId: z.int() });

/** Lets the batches of one sync gather before their session is analysed. */
const GATHER_MS = 200;

export class AnalysisQueue implements OnApplicationShutdown {
  constructor(
    private readonly producer: Producer,
    private readonly log: Log,
  ) {}

  /** Neither waits nor fails: revisions say what is pending, and the sweep finds what is lost. */
  hurry(sessionIds: readonly number[]): void {
    if (sessionIds.length === 0) return;
    const jobs = sessionIds.map((sessionId) => ({
      name: 'analyse',
      data: { sessionId } satisfies z.infer<typeof analysisJobSchema>,
      opts: {
        delay: GATHER_MS,
        // Plain deduplication would drop a job that is added while its twin runs.
        deduplication: { id: `session-${sessionId}`, keepLastIfActive: true },
        removeOnComplete: true,
        removeOnFail: true,
      },
    }));
    this.producer.add(jobs).catch((error: unknown) => {
      this.log.warn('Could not queue analysis; the sweep will catch up', error);
    });
  }

  onApplicationShutdown(): Promise<void> {
    return this.producer.close();
  }
}
