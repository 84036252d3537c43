import { type DeliveryList, deliveryListSchema, type Page, pageSchema } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { Controller, Get, HttpStatus, NotFoundException, Param, Post, Query } from '@nestjs/common';
import { z } from 'zod';
import { Allow } from '../auth/access';
import { Replies } from '../http/openapi';
import { DeliveriesRepository } from './deliveries.repository';

@Controller('api/v1/deliveries')
export class DeliveriesController {
  constructor(private readonly deliveries: DeliveriesRepository) {}

  @Get()
  @Allow('admin')
  @Replies('What was sent lately, the undelivered first', deliveryListSchema)
  list(@Query({ schema: pageSchema }) page: Page): Promise<DeliveryList> {
    return this.deliveries.list(page);
  }

  @Post(':id/retry')
  @Allow('admin')
  @Replies('Try a delivery again now', null, HttpStatus.ACCEPTED)
  async retry(@Param('id') id: string): Promise<void> {
    const found = z.uuid().safeParse(id).success && (await this.deliveries.makeDue(id));
    if (!found) throw new NotFoundException(t('No such delivery is waiting. It may have arrived.'));
  }
}
