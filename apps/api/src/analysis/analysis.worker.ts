import {
  Inject,
  Injectable,
  type OnApplicationBootstrap,
  type OnModuleDestroy,
} from '@nestjs/common';
import { DelayedError, type Job } from 'bullmq';
import { ANALYSIS_QUEUE, analysisJobSchema, GATHER_MS } from '../queue/analysis.queue';
import { type Connection, QUEUE_BACKEND, type QueueBackend } from '../queue/queue-backend';
import { AnalysisService } from './analysis.service';
import { BacklogRepository } from './backlog.repository';
import { BasisService } from './basis.service';
import { Sweeper } from './sweeper';

/** So that the job for history, which only wakes the sweep, never waits for the live one. */
const CONCURRENCY = 2;

/** A waiting job stands for those that are added meanwhile, whose sessions may be due at once. */
const MAX_POSTPONEMENT_MS = 1000;

/** Analyses live sessions when ingest has queued a job for them. A job that fails is left to the sweep. */
@Injectable()
export class AnalysisWorker implements OnApplicationBootstrap, OnModuleDestroy {
  private connection?: Connection;

  constructor(
    @Inject(QUEUE_BACKEND) private readonly queue: QueueBackend,
    private readonly backlog: BacklogRepository,
    private readonly basis: BasisService,
    private readonly analysis: AnalysisService,
    private readonly sweeper: Sweeper,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    this.connection = await this.queue.consume(ANALYSIS_QUEUE, CONCURRENCY, (job) =>
      this.process(job),
    );
  }

  async onModuleDestroy(): Promise<void> {
    await this.connection?.close();
  }

  private async process(job: Job<unknown>): Promise<void> {
    if (!analysisJobSchema.parse(job.data).isLive) {
      this.sweeper.wake();
      return;
    }

    const basis = await this.basis.current();
    if (!basis) return;
    await this.analysis.analyse(await this.backlog.leaseLive(), basis);

    const wait = await this.backlog.millisecondsUntilLiveIsDue();
    if (wait === null) return;
    const delay = Math.min(Math.max(wait, GATHER_MS), MAX_POSTPONEMENT_MS);
    await job.moveToDelayed(Date.now() + delay, job.token);
    throw new DelayedError();
  }
}
