import {
  daysOf,
  type Dismissal,
  type FlagFilters,
  type FlagList,
  type FlagQuery,
  type FlagSummary,
  type FlagTrend,
  groupBy,
} from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { ownSessionId } from '@burnwhy/normalize/dialects';
import { Injectable, NotFoundException } from '@nestjs/common';
import type { Person } from '../../people/person';
import { Admission } from '../admission';
import { totalsByDay } from '../periods';
import { described } from './flag-queries';
import { FlagsRepository } from './flags.repository';

@Injectable()
export class FlagsService {
  constructor(
    private readonly flags: FlagsRepository,
    private readonly admission: Admission,
  ) {}

  async list(viewer: Person, query: FlagQuery): Promise<FlagList> {
    const { flags, total } = await this.flags.dearest(viewer, query);
    return {
      flags: flags.map(({ nativeId, ...flag }) => ({
        ...described(flag),
        sessionId: ownSessionId(flag.agent, nativeId, flag.thread),
      })),
      total,
    };
  }

  async summary(query: FlagFilters): Promise<FlagSummary> {
    return this.flags.summary(await this.admission.admitComparison(query));
  }

  async trend(query: FlagFilters): Promise<FlagTrend> {
    const filters = await this.admission.admitPeriod(query);
    const [flags, work] = await Promise.all([
      this.flags.daily(filters),
      this.flags.dailyRequests(filters),
    ]);
    return {
      days: daysOf(filters),
      series: [...groupBy(flags, ({ kind }) => kind)].map(([kind, days]) => ({
        kind,
        count: totalsByDay(filters, days, ({ count }) => count),
        usd: totalsByDay(filters, days, ({ usd }) => usd),
      })),
      requests: totalsByDay(filters, work, ({ requests }) => requests),
    };
  }

  /** Someone else's flag gets the same answer as one that does not exist. */
  async setDismissed(owner: Person, dismissal: Dismissal): Promise<void> {
    const found = await this.flags.setDismissed(owner, dismissal);
    if (!found) throw new NotFoundException(t('You have no such flag.'));
  }
}
