import {
  type CauseSpend,
  causeSpendSchema,
  type Filters,
  filtersSchema,
  type SpendChange,
  spendChangeSchema,
} from '@burnwhy/contract';
import { Controller, Get, Query } from '@nestjs/common';
import { Allow } from '../../auth/access';
import { Replies } from '../../http/openapi';
import { CausesService } from './causes.service';

@Controller('api/v1/spend')
export class CausesController {
  constructor(private readonly causes: CausesService) {}

  @Get('causes')
  @Allow('reader')
  @Replies('What the money paid for, beside the period before', causeSpendSchema)
  spend(@Query({ schema: filtersSchema }) filters: Filters): Promise<CauseSpend> {
    return this.causes.spend(filters);
  }

  @Get('change')
  @Allow('reader')
  @Replies('Why spend differs from that of the period before', spendChangeSchema)
  change(@Query({ schema: filtersSchema }) filters: Filters): Promise<SpendChange> {
    return this.causes.change(filters);
  }
}
