import {
  type BranchSpend,
  branchSpendSchema,
  type DailySpend,
  dailySpendSchema,
  type Filters,
  filtersSchema,
  type GroupedFilters,
  groupedFiltersSchema,
  type PagedFilters,
  pagedFiltersSchema,
  type Projection,
  projectionSchema,
  type Scope,
  scopeSchema,
  type SpendBreakdown,
  spendBreakdownSchema,
  type SpendSummary,
  spendSummarySchema,
  type VersionSpend,
  versionSpendSchema,
} from '@burnwhy/contract';
import { Controller, Get, Query, StreamableFile } from '@nestjs/common';
import { Allow } from '../../auth/access';
import { Replies } from '../../http/openapi';
import { SpendService } from './spend.service';

@Controller('api/v1/spend')
export class SpendController {
  constructor(private readonly spend: SpendService) {}

  @Get('summary')
  @Allow('reader')
  @Replies("The team's totals, beside those of the period before", spendSummarySchema)
  summary(@Query({ schema: filtersSchema }) filters: Filters): Promise<SpendSummary> {
    return this.spend.summary(filters);
  }

  @Get('daily')
  @Allow('reader')
  @Replies('Dollars for each day, by model, agent or repository', dailySpendSchema)
  daily(@Query({ schema: groupedFiltersSchema }) filters: GroupedFilters): Promise<DailySpend> {
    return this.spend.daily(filters);
  }

  @Get('breakdown')
  @Allow('reader')
  @Replies('Totals by model, agent or repository', spendBreakdownSchema)
  breakdown(
    @Query({ schema: groupedFiltersSchema }) filters: GroupedFilters,
  ): Promise<SpendBreakdown> {
    return this.spend.breakdown(filters);
  }

  @Get('branches')
  @Allow('reader')
  @Replies('Totals by repository and branch', branchSpendSchema)
  branches(@Query({ schema: pagedFiltersSchema }) filters: PagedFilters): Promise<BranchSpend> {
    return this.spend.branches(filters);
  }

  @Get('versions')
  @Allow('reader')
  @Replies('Totals by agent and client version', versionSpendSchema)
  versions(@Query({ schema: filtersSchema }) filters: Filters): Promise<VersionSpend> {
    return this.spend.versions(filters);
  }

  @Get('projection')
  @Allow('reader')
  @Replies('Where the present month is heading', projectionSchema)
  projection(@Query({ schema: scopeSchema }) scope: Scope): Promise<Projection> {
    return this.spend.projection(scope);
  }

  @Get('export')
  @Allow('reader')
  @Replies('Totals by day, repository, agent and model, as a file', 'text/csv')
  async export(@Query({ schema: filtersSchema }) filters: Filters): Promise<StreamableFile> {
    const { name, csv } = await this.spend.export(filters);
    return new StreamableFile(Buffer.from(csv), {
      type: 'text/csv; charset=utf-8; header=present',
      disposition: `attachment; filename="${name}"`,
    });
  }
}
