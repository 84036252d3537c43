import {
  type CacheReport,
  cacheReportSchema,
  type ContextTrend,
  contextTrendSchema,
  type Filters,
  filtersSchema,
  type RepoContext,
  repoContextSchema,
} from '@burnwhy/contract';
import { Controller, Get, Query } from '@nestjs/common';
import { Allow } from '../../auth/access';
import { Replies } from '../../http/openapi';
import { CacheService } from './cache.service';
import { ContextService } from './context.service';

@Controller('api/v1/context')
export class ContextController {
  constructor(
    private readonly context: ContextService,
    private readonly cache: CacheService,
  ) {}

  @Get('trend')
  @Allow('reader')
  @Replies("Startup and peak context of the team's sessions over time", contextTrendSchema)
  trend(@Query({ schema: filtersSchema }) filters: Filters): Promise<ContextTrend> {
    return this.context.trend(filters);
  }

  @Get('repos')
  @Allow('reader')
  @Replies("Each repository's context over time, beside its instruction files", repoContextSchema)
  repos(@Query({ schema: filtersSchema }) filters: Filters): Promise<RepoContext> {
    return this.context.repos(filters);
  }

  @Get('cache')
  @Allow('reader')
  @Replies('The cache hit rate over time, and what rebuilds cost', cacheReportSchema)
  cacheUse(@Query({ schema: filtersSchema }) filters: Filters): Promise<CacheReport> {
    return this.cache.report(filters);
  }
}
