import {
  type DailySpend,
  dailySpendSchema,
  type Filters,
  filtersSchema,
  type GroupedFilters,
  groupedFiltersSchema,
  type SpendBreakdown,
  spendBreakdownSchema,
  type SpendSummary,
  spendSummarySchema,
} from '@burnwhy/contract';
import { Controller, Get, Query } from '@nestjs/common';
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
}
