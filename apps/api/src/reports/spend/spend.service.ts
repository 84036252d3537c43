import {
  type BranchSpend,
  type DailySpend,
  type Day,
  daysOf,
  type Filters,
  type GroupedFilters,
  lengthOf,
  type PagedFilters,
  type Period,
  periodBefore,
  type Projection,
  type Scope,
  type SpendBreakdown,
  type SpendSummary,
  type VersionSpend,
} from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { Admission } from '../admission';
import { inBothPeriods } from '../periods';
import { StatusService } from '../status/status.service';
import { monthBefore, monthOf, projectionPeriod, projectMonth } from './projection';
import { spendCsv } from './spend-csv';
import { type DailyUsd, SpendRepository } from './spend.repository';

/** What these groups cost together on each day of the period. */
function usdByDay(period: Period, groups: readonly DailyUsd[]): number[] {
  const totals = new Array<number>(lengthOf(period)).fill(0);
  for (const { offsets, usd } of groups) {
    offsets.forEach(
      (offset, index) => (totals[offset] = (totals[offset] ?? 0) + (usd[index] ?? 0)),
    );
  }
  return totals;
}

@Injectable()
export class SpendService {
  constructor(
    private readonly spend: SpendRepository,
    private readonly status: StatusService,
    private readonly admission: Admission,
  ) {}

  async summary(query: Filters): Promise<SpendSummary> {
    return inBothPeriods(await this.admission.admitComparison(query), async (filters) => ({
      from: filters.from,
      to: filters.to,
      ...(await this.spend.totals(filters)),
    }));
  }

  async daily(query: GroupedFilters): Promise<DailySpend> {
    const filters = await this.admission.admitComparison(query);
    const before = periodBefore(filters);
    const [current, previous] = await Promise.all([
      this.spend.dailyUsd(filters),
      this.spend.dailyUsd({ ...filters, ...before, by: 'agent' }),
    ]);
    return {
      days: daysOf(filters),
      series: current.map((group) => ({ name: group.name, usd: usdByDay(filters, [group]) })),
      previous: usdByDay(before, previous),
    };
  }

  async breakdown(query: GroupedFilters): Promise<SpendBreakdown> {
    return { rows: await this.spend.breakdown(await this.admission.admitComparison(query)) };
  }

  async branches(query: PagedFilters): Promise<BranchSpend> {
    return this.spend.branches(await this.admission.admitComparison(query));
  }

  async versions(query: Filters): Promise<VersionSpend> {
    return { rows: await this.spend.versions(await this.admission.admitComparison(query)) };
  }

  async projection(scope: Scope): Promise<Projection> {
    const { today, history } = await this.status.status();
    const month = monthOf(today);
    const filters = await this.admission.admit(scope, [month, monthBefore(month)]);
    const period = projectionPeriod(today);
    const usd = usdByDay(period, await this.spend.dailyUsd({ ...filters, ...period, by: 'agent' }));
    const usdOn = (day: Day): number => usd[lengthOf({ from: period.from, to: day }) - 1] ?? 0;
    return projectMonth(usdOn, today, history?.from ?? null);
  }

  async export(query: Filters): Promise<{ name: string; csv: string }> {
    const filters = await this.admission.admitPeriod(query);
    return {
      name: `burnwhy-spend-${filters.from}-to-${filters.to}.csv`,
      csv: spendCsv(await this.spend.dailyTotals(filters)),
    };
  }
}
