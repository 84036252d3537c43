import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Log } from '../logging/log';
import { repeat, type Repetition } from '../scheduling/repeat';
import { AnalysisService } from './analysis.service';
import { BacklogRepository } from './backlog.repository';
import { BasisService } from './basis.service';

const PAUSE_MS = 2000;
const SESSIONS_AT_ONCE = 4;

/**
 * Analyses whatever is pending, without the queue: lost jobs, retries, and all history after a
 * change of settings. So analysis survives Redis, and a backlog never delays a live session's job.
 */
@Injectable()
export class Sweeper implements OnApplicationBootstrap, OnModuleDestroy {
  private sweeps?: Repetition;

  constructor(
    private readonly backlog: BacklogRepository,
    private readonly basis: BasisService,
    private readonly analysis: AnalysisService,
    private readonly log: Log,
  ) {}

  onApplicationBootstrap(): void {
    this.sweeps = repeat(
      PAUSE_MS,
      (signal) => this.sweep(signal),
      (error) => this.log.warn('Could not sweep for pending sessions', error),
    );
  }

  async onModuleDestroy(): Promise<void> {
    await this.sweeps?.stop();
  }

  /** Goes on until nothing is due. */
  async sweep(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      await this.basis.renew();
      const basis = await this.basis.current();
      if (!basis) return;

      const ids = await this.backlog.lease(SESSIONS_AT_ONCE);
      if (ids.length === 0) return;
      await Promise.all(ids.map((id) => this.analysis.analyse(id, basis)));
    }
  }
}
