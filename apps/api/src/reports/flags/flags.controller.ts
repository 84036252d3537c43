import {
  type Filters,
  filtersSchema,
  type FlagList,
  flagListSchema,
  type FlagQuery,
  flagQuerySchema,
  type FlagSummary,
  flagSummarySchema,
} from '@burnwhy/contract';
import { Controller, Get, Query } from '@nestjs/common';
import { Allow, Caller } from '../../auth/access';
import { Replies } from '../../http/openapi';
import type { Person } from '../../people/person';
import { FlagsService } from './flags.service';

@Controller('api/v1/flags')
export class FlagsController {
  constructor(private readonly flags: FlagsService) {}

  @Get()
  @Allow('reader')
  @Replies('The red flags in your own sessions, dearest first', flagListSchema)
  list(
    @Caller() viewer: Person,
    @Query({ schema: flagQuerySchema }) query: FlagQuery,
  ): Promise<FlagList> {
    return this.flags.list(viewer, query);
  }

  @Get('summary')
  @Allow('reader')
  @Replies("The team's red flags by kind", flagSummarySchema)
  summary(@Query({ schema: filtersSchema }) filters: Filters): Promise<FlagSummary> {
    return this.flags.summary(filters);
  }
}
