import { type Filters, filtersSchema, type Savings, savingsSchema } from '@burnwhy/contract';
import { Controller, Get, Query } from '@nestjs/common';
import { Allow } from '../../auth/access';
import { Replies } from '../../http/openapi';
import { SavingsService } from './savings.service';

@Controller('api/v1/savings')
export class SavingsController {
  constructor(private readonly savings: SavingsService) {}

  @Get()
  @Allow('reader')
  @Replies('What each change would have saved, largest first', savingsSchema)
  ranked(@Query({ schema: filtersSchema }) filters: Filters): Promise<Savings> {
    return this.savings.ranked(filters);
  }
}
