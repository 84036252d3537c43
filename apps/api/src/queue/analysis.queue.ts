import type { OnApplicationShutdown } from '@nestjs/common';
import { z } from 'zod';
import type { Log } from '../logging/log';
import type { NewJob, Producer } from './queue-backend';

export const ANALYSIS_QUEUE = 'analysis';

/** A job without a session wakes the sweep. Jobs outlive a deployment, so a new field must be optional. */
export const analysisJobSchema = z.object({ sessionId: z.int().optional() });

export interface ChangedSession {
  id: number;
  isLive: boolean;
}

/** Lets the batches of one sync gather before their session is analysed. */
const GATHER_MS = 200;

function jobOf(id: string, data: z.infer<typeof analysisJobSchema>): NewJob {
  return {
    name: 'analyse',
    data,
    opts: {
      delay: GATHER_MS,
      // Plain deduplication would drop a job that is added while its twin runs.
      deduplication: { id, keepLastIfActive: true },
      removeOnComplete: true,
      removeOnFail: true,
    },
  };
}

/** Only live sessions get a job each, so none ever waits in the queue behind a backfill. */
export class AnalysisQueue implements OnApplicationShutdown {
  constructor(
    private readonly producer: Producer,
    private readonly log: Log,
  ) {}

  /** Neither waits nor fails: revisions say what is pending, and the sweep finds what is lost. */
  hurry(sessions: readonly ChangedSession[]): void {
    if (sessions.length === 0) return;
    const live = sessions.filter(({ isLive }) => isLive);
    const jobs = live.map(({ id }) => jobOf(`session-${id}`, { sessionId: id }));
    if (live.length < sessions.length) jobs.push(jobOf('sweep', {}));
    this.producer.add(jobs).catch((error: unknown) => {
      this.log.warn('Could not queue analysis; the sweep will catch up', error);
    });
  }

  onApplicationShutdown(): Promise<void> {
    return this.producer.close();
  }
}
