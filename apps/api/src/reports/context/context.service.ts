import { addDays, type ContextTrend, type Filters, lengthOf, type Period } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { StatusService } from '../status/status.service';
import { ContextRepository, type ContextSizes } from './context.repository';

const NO_SESSIONS: ContextSizes = { sessions: 0, startup: null, peak: null };

/** Longer buckets are whole weeks, so that each has the same share of quiet weekends. */
function bucketDaysFor(period: Period): number {
  const days = lengthOf(period);
  if (days <= 14) return 1;
  return days <= 371 ? 7 : 28;
}

/** Latest first. Counting back leaves the oldest bucket short, rather than the one that matters. */
function bucketsOf(period: Period, bucketDays: number): Period[] {
  return Array.from({ length: Math.ceil(lengthOf(period) / bucketDays) }, (_, index) => {
    const to = addDays(period.to, -index * bucketDays);
    const from = addDays(to, 1 - bucketDays);
    return { from: from < period.from ? period.from : from, to };
  });
}

@Injectable()
export class ContextService {
  constructor(
    private readonly context: ContextRepository,
    private readonly status: StatusService,
  ) {}

  async trend(query: Filters): Promise<ContextTrend> {
    const filters = await this.status.withPeriod(query);
    const bucketDays = bucketDaysFor(filters);
    const sizes = await this.context.sizes(filters, bucketDays);
    return {
      bucketDays,
      overall: sizes.get(null) ?? NO_SESSIONS,
      buckets: bucketsOf(filters, bucketDays)
        .map((bucket, index) => ({ ...bucket, ...(sizes.get(index) ?? NO_SESSIONS) }))
        .reverse(),
    };
  }
}
