import {
  type ContextTrend,
  contextTrendSchema,
  type Filters,
  filtersSchema,
} from '@burnwhy/contract';
import { Controller, Get, Query } from '@nestjs/common';
import { Allow } from '../../auth/access';
import { Replies } from '../../http/openapi';
import { ContextService } from './context.service';

@Controller('api/v1/context')
export class ContextController {
  constructor(private readonly context: ContextService) {}

  @Get('trend')
  @Allow('reader')
  @Replies("Startup and peak context of the team's sessions over time", contextTrendSchema)
  trend(@Query({ schema: filtersSchema }) filters: Filters): Promise<ContextTrend> {
    return this.context.trend(filters);
  }
}
