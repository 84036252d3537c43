import {
  type DailySpend,
  type Day,
  daysOf,
  type Filters,
  type GroupedFilters,
  lengthOf,
  type Period,
  periodBefore,
  type SpendBreakdown,
  type SpendSummary,
} from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { StatusService } from '../status/status.service';
import { SpendRepository } from './spend.repository';

interface Spend {
  name: string;
  day: Day;
  usd: number;
}

function usdByDay(period: Period, spends: readonly Spend[]): number[] {
  const totals = new Array<number>(lengthOf(period)).fill(0);
  for (const { day, usd } of spends) {
    const index = lengthOf({ from: period.from, to: day }) - 1;
    totals[index] = (totals[index] ?? 0) + usd;
  }
  return totals;
}

function seriesOf(period: Period, spends: readonly Spend[]): DailySpend['series'] {
  const groups = new Map<string, { total: number; spends: Spend[] }>();
  for (const spend of spends) {
    const group = groups.get(spend.name) ?? { total: 0, spends: [] };
    group.total += spend.usd;
    group.spends.push(spend);
    groups.set(spend.name, group);
  }
  return [...groups]
    .sort(([, left], [, right]) => right.total - left.total)
    .map(([name, group]) => ({ name, usd: usdByDay(period, group.spends) }));
}

@Injectable()
export class SpendService {
  constructor(
    private readonly spend: SpendRepository,
    private readonly status: StatusService,
  ) {}

  async summary(query: Filters): Promise<SpendSummary> {
    const filters = await this.status.withPeriod(query);
    const totalsIn = async ({ from, to }: Period): Promise<SpendSummary['current']> => ({
      from,
      to,
      ...(await this.spend.totals({ ...filters, from, to })),
    });
    const [current, previous] = await Promise.all([
      totalsIn(filters),
      totalsIn(periodBefore(filters)),
    ]);
    return { current, previous };
  }

  async daily(query: GroupedFilters): Promise<DailySpend> {
    const filters = await this.status.withPeriod(query);
    const before = periodBefore(filters);
    const [current, previous] = await Promise.all([
      this.spend.dailyUsd(filters),
      this.spend.dailyUsd({ ...filters, ...before, by: 'agent' }),
    ]);
    return {
      days: daysOf(filters),
      series: seriesOf(filters, current),
      previous: usdByDay(before, previous),
    };
  }

  async breakdown(query: GroupedFilters): Promise<SpendBreakdown> {
    const filters = await this.status.withPeriod(query);
    const [current, previous] = await Promise.all([
      this.spend.groups(filters),
      this.spend.groups({ ...filters, ...periodBefore(filters) }),
    ]);
    const before = new Map(previous.map((group) => [group.name, group]));
    return {
      rows: current.map((group) => {
        // No usage cost nothing, whereas usage without a price cost an unknown amount.
        const { usd: previousUsd } = before.get(group.name) ?? { usd: 0 };
        return { ...group, previousUsd };
      }),
    };
  }
}
