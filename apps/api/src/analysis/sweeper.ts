import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import packageJson from '../../../../package.json' with { type: 'json' };
import { Log } from '../logging/log';
import { repeat, type Repetition } from '../scheduling/repeat';
import { AnalysisService } from './analysis.service';
import { BacklogRepository } from './backlog.repository';
import { type Basis, BasisService } from './basis.service';
import { FailuresRepository } from './failures.repository';

const PAUSE_MS = 2000;

/** A long backlog stops this often, to show that it is alive and to see to failed sessions. */
const ROUND_MS = 1000;

/**
 * Analyses whatever is pending, without the queue: history, lost jobs, retries, and everything
 * after a change of settings. So analysis survives Redis, and no backlog delays a live session's job.
 */
@Injectable()
export class Sweeper implements OnApplicationBootstrap, OnModuleDestroy {
  private sweeps?: Repetition;

  constructor(
    private readonly backlog: BacklogRepository,
    private readonly failures: FailuresRepository,
    private readonly basis: BasisService,
    private readonly analysis: AnalysisService,
    private readonly log: Log,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    await this.failures.retryIfUpgradedTo(packageJson.version);
    this.sweeps = repeat(
      PAUSE_MS,
      (signal) => this.sweep(signal),
      (error) => this.log.warn('Could not sweep for pending sessions', error),
    );
  }

  async onModuleDestroy(): Promise<void> {
    await this.sweeps?.stop();
  }

  wake(): void {
    this.sweeps?.wake();
  }

  /** Goes on until nothing is due. */
  async sweep(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      await this.basis.renew();
      const basis = await this.basis.current();
      if (!basis) return;

      const { backlog } = this;
      // In turns, or a busy team's history would never take on new settings.
      const sound = [() => backlog.lease(), () => backlog.leaseOutdated()];
      const analysed = await this.analyseForOneRound(sound, basis, signal);
      const retried = await this.analyseForOneRound([() => backlog.leaseRetry()], basis, signal);
      for (const { id, reason } of await this.failures.setAsideHopeless()) {
        this.log.error('Set a session aside', new Error(reason), { sessionId: id });
      }
      if (analysed + retried === 0) return;
    }
  }

  private async analyseForOneRound(
    leases: readonly (() => Promise<number[]>)[],
    basis: Basis,
    signal: AbortSignal,
  ): Promise<number> {
    const endsAt = performance.now() + ROUND_MS;
    let total = 0;
    let before: number;
    do {
      before = total;
      for (const lease of leases) {
        const ids = await lease();
        await this.analysis.analyse(ids, basis);
        total += ids.length;
      }
    } while (total > before && performance.now() < endsAt && !signal.aborted);
    return total;
  }
}
