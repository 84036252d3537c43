import {
  Inject,
  Injectable,
  type OnApplicationBootstrap,
  type OnModuleDestroy,
} from '@nestjs/common';
import { DelayedError, type Job } from 'bullmq';
import { ANALYSIS_QUEUE, analysisJobSchema } from '../queue/analysis.queue';
import { type Connection, QUEUE_BACKEND, type QueueBackend } from '../queue/queue-backend';
import { AnalysisService } from './analysis.service';
import { BacklogRepository } from './backlog.repository';
import { BasisService } from './basis.service';
import { Sweeper } from './sweeper';

const CONCURRENCY = 4;

/** A waiting job holds back its session's later ones, and a sweep's lease usually ends early. */
const MAX_POSTPONEMENT_MS = 2000;

/** Analyses the live sessions that ingest has queued. A job that fails is left to the sweep. */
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
    const { sessionId } = analysisJobSchema.parse(job.data);
    if (sessionId === undefined) {
      this.sweeper.wake();
      return;
    }

    const wait = await this.backlog.millisecondsUntilDue(sessionId);
    if (wait === null) return;
    if (wait > 0) {
      await job.moveToDelayed(Date.now() + Math.min(wait, MAX_POSTPONEMENT_MS), job.token);
      throw new DelayedError();
    }

    const basis = await this.basis.current();
    if (basis && (await this.backlog.leaseOne(sessionId))) {
      await this.analysis.analyse(sessionId, basis);
    }
  }
}
