import {
  type OwnBudgetChange,
  ownBudgetChangeSchema,
  type OwnUsage,
  ownUsageSchema,
} from '@burnwhy/contract';
import { Body, Controller, Get, HttpStatus, Put } from '@nestjs/common';
import { Allow, Caller } from '../auth/access';
import { Replies } from '../http/openapi';
import type { Person } from '../people/person';
import { OwnUsageService } from './own-usage.service';

@Controller('api/v1/me')
export class OwnUsageController {
  constructor(private readonly usage: OwnUsageService) {}

  @Get('usage')
  @Allow('reader')
  @Replies("The caller's five-hour window, week and year, on all their devices", ownUsageSchema)
  report(@Caller() person: Person): Promise<OwnUsage> {
    return this.usage.report(person);
  }

  @Put('budgets')
  @Allow('member')
  @Replies("Set or remove one of the caller's own budgets", null, HttpStatus.NO_CONTENT)
  changeBudget(
    @Caller() person: Person,
    @Body({ schema: ownBudgetChangeSchema }) change: OwnBudgetChange,
  ): Promise<void> {
    return this.usage.changeBudget(person, change);
  }
}
