import { calendarOf, type OwnBudgetChange, type OwnUsage, yearUntil } from '@burnwhy/contract';
import { createPriceBook, ownUsage, settleRequests, weekUntil } from '@burnwhy/costs';
import { Injectable } from '@nestjs/common';
import type { Person } from '../people/person';
import { PriceFeedService } from '../prices/price-feed.service';
import { SettingsService } from '../settings/settings.service';
import { OwnUsageRepository } from './own-usage.repository';

@Injectable()
export class OwnUsageService {
  constructor(
    private readonly repository: OwnUsageRepository,
    private readonly settings: SettingsService,
    private readonly feed: PriceFeedService,
  ) {}

  async report({ id }: Person): Promise<OwnUsage> {
    const now = Date.now();
    const { prices, timeZone } = await this.settings.current();
    const calendar = calendarOf(timeZone);
    // Facts know only days, so the window and the week are made from the requests themselves.
    const [recent, facts, budgets, catalog] = await Promise.all([
      this.repository.claimsSince(id, calendar(weekUntil(now).from)),
      this.repository.days(id, yearUntil(calendar(now))),
      this.repository.budgets(id),
      this.feed.catalog(),
    ]);
    const requests = settleRequests(recent.claims, recent.retracted)
      .filter(({ session }) => recent.paying.has(session.key))
      .map(({ session, request }) => ({ agent: session.agent, request }));
    return ownUsage({
      now,
      timeZone,
      prices: createPriceBook(prices, catalog),
      requests,
      facts,
      budgets,
      subscriptions: new Map(),
    });
  }

  changeBudget({ id }: Person, change: OwnBudgetChange): Promise<void> {
    return this.repository.changeBudget(id, change);
  }
}
