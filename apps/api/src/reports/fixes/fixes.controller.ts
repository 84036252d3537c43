import {
  type AppliedFix,
  appliedFixSchema,
  type FixList,
  fixListSchema,
  type NewFix,
  newFixSchema,
  type Page,
  pageSchema,
} from '@burnwhy/contract';
import { Body, Controller, Delete, Get, HttpStatus, Param, Post, Query } from '@nestjs/common';
import { Allow, Caller } from '../../auth/access';
import { Replies } from '../../http/openapi';
import type { Person } from '../../people/person';
import { FixesService } from './fixes.service';

@Controller('api/v1/fixes')
export class FixesController {
  constructor(private readonly fixes: FixesService) {}

  @Get()
  @Allow('reader')
  @Replies("The team's applied fixes, each with its measured effect", fixListSchema)
  list(@Caller() viewer: Person, @Query({ schema: pageSchema }) page: Page): Promise<FixList> {
    return this.fixes.list(viewer, page);
  }

  @Post()
  @Allow('member')
  @Replies('Mark a saving as applied on a day', appliedFixSchema, HttpStatus.CREATED)
  mark(@Caller() person: Person, @Body({ schema: newFixSchema }) fix: NewFix): Promise<AppliedFix> {
    return this.fixes.mark(person, fix);
  }

  @Delete(':id')
  @Allow('member')
  @Replies("Undo a mark of your own, or as an admin anyone's", null, HttpStatus.NO_CONTENT)
  undo(@Caller() person: Person, @Param('id') id: string): Promise<void> {
    return this.fixes.undo(person, id);
  }
}
