import type { OnApplicationShutdown } from '@nestjs/common';
import { z } from 'zod';
import type { Log } from '../logging/log';
import type { NewJob, Producer } from './queue-backend';

export const ANALYSIS_QUEUE = 'analysis';

/** Jobs outlive a deployment, so a new field must be optional. */
export const analysisJobSchema = z.object({ isLive: z.boolean().optional() });

export interface ChangedSession {
  id: number;
  isLive: boolean;
}

/** The changes of this long share a job, so a busy server queues no more than a quiet one. */
export const GATHER_MS = 200;

function jobOf(isLive: boolean): NewJob {
  return {
    name: 'analyse',
    data: { isLive } satisfies z.infer<typeof analysisJobSchema>,
    opts: {
      // Plain deduplication would drop a job that is added while its twin runs.
      deduplication: { id: isLive ? 'live' : 'history', keepLastIfActive: true },
      removeOnComplete: true,
      removeOnFail: true,
    },
  };
}

/** Live sessions have a job of their own, so they never wait in the queue behind a backfill. */
export class AnalysisQueue implements OnApplicationShutdown {
  /** Whether each of the jobs that are about to be added is for live sessions. */
  private readonly wanted = new Set<boolean>();
  private gathering?: NodeJS.Timeout;

  constructor(
    private readonly producer: Producer,
    private readonly log: Log,
  ) {}

  /** Neither waits nor fails: revisions say what is pending, and the sweep finds what is lost. */
  hurry(sessions: readonly ChangedSession[]): void {
    if (sessions.length === 0) return;
    for (const { isLive } of sessions) this.wanted.add(isLive);
    this.gathering ??= setTimeout(() => this.addJobs(), GATHER_MS);
  }

  onApplicationShutdown(): Promise<void> {
    clearTimeout(this.gathering);
    return this.producer.close();
  }

  private addJobs(): void {
    const jobs = Array.from(this.wanted, jobOf);
    this.wanted.clear();
    this.gathering = undefined;
    this.producer.add(jobs).catch((error: unknown) => {
      this.log.warn('Could not queue analysis; the sweep will catch up', error);
    });
  }
}
