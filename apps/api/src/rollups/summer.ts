import { groupBy } from '@burnwhy/contract';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Log } from '../logging/log';
import { repeat, type Repetition } from '../scheduling/repeat';
import { LONGEST, stretchOf } from './stretches';
import { SumsRepository } from './sums.repository';

const PAUSE_MS = 30_000;

/** A day that is still changing would be stale again at once, so reports go on reading its facts. */
const QUIET_SECONDS = 120;

/** Sums the days that have gone stale. Reports are right without it, only slower. */
@Injectable()
export class Summer implements OnApplicationBootstrap, OnModuleDestroy {
  private rounds?: Repetition;

  constructor(
    private readonly sums: SumsRepository,
    private readonly log: Log,
  ) {}

  onApplicationBootstrap(): void {
    this.rounds = repeat(
      PAUSE_MS,
      (signal) => this.catchUp(QUIET_SECONDS, signal),
      (error) => this.log.warn('Could not sum facts for reports', error),
    );
  }

  async onModuleDestroy(): Promise<void> {
    await this.rounds?.stop();
  }

  /** The latest days come first, since most reports are of those. */
  async catchUp(quietSeconds: number, signal?: AbortSignal): Promise<void> {
    const quiet = await this.sums.tidy(quietSeconds);
    for (const [start, days] of groupBy(quiet, (day) => stretchOf(day, LONGEST).from)) {
      if (signal?.aborted) return;
      await this.sums.sum(stretchOf(start, LONGEST), days);
    }
  }
}
