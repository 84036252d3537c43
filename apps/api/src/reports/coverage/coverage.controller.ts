import { type Coverage, coverageSchema, type Filters, filtersSchema } from '@burnwhy/contract';
import { Controller, Get, Query } from '@nestjs/common';
import { Allow } from '../../auth/access';
import { Replies } from '../../http/openapi';
import { CoverageService } from './coverage.service';

@Controller('api/v1/coverage')
export class CoverageController {
  constructor(private readonly coverage: CoverageService) {}

  @Get()
  @Allow('reader')
  @Replies("How much of the team's work a period's figures rest on", coverageSchema)
  report(@Query({ schema: filtersSchema }) filters: Filters): Promise<Coverage> {
    return this.coverage.report(filters);
  }
}
