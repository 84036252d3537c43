import type { Day, Filters, Period, ServerStatus } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { SettingsService } from '../../settings/settings.service';
import { StatusRepository } from './status.repository';

@Injectable()
export class StatusService {
  constructor(
    private readonly repository: StatusRepository,
    private readonly settings: SettingsService,
  ) {}

  async status(): Promise<ServerStatus> {
    // In this order, a count of 0 comes with the history that includes everything.
    const backlog = await this.repository.backlog();
    const history = await this.repository.history();
    return { ...backlog, history, ...(await this.settings.today()) };
  }

  /** Null before the first session arrives. */
  async historyFrom(): Promise<Day | null> {
    return (await this.repository.history())?.from ?? null;
  }

  /** Fills in missing days from history, for reports that need both ends of their period. */
  async withPeriod<Query extends Filters>(query: Query): Promise<Query & Period> {
    if (query.from && query.to) return { ...query, from: query.from, to: query.to };

    const { today } = await this.settings.today();
    const history = (await this.repository.history()) ?? { from: today, to: today };
    const { from = history.from, to = history.to } = query;
    if (from <= to) return { ...query, from, to };

    // The day that was given lies outside history.
    const day = query.from ?? to;
    return { ...query, from: day, to: day };
  }
}
