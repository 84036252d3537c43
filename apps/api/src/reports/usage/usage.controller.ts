import {
  type Filters,
  filtersSchema,
  type UsageReport,
  usageReportSchema,
} from '@burnwhy/contract';
import { Controller, Get, Query } from '@nestjs/common';
import { Allow } from '../../auth/access';
import { Replies } from '../../http/openapi';
import { UsageService } from './usage.service';

@Controller('api/v1/usage')
export class UsageController {
  constructor(private readonly usage: UsageService) {}

  @Get()
  @Allow('reader')
  @Replies("The team's tokens and dollars, by agent and model", usageReportSchema)
  report(@Query({ schema: filtersSchema }) filters: Filters): Promise<UsageReport> {
    return this.usage.report(filters);
  }
}
