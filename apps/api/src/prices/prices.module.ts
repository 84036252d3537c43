import { Module } from '@nestjs/common';
import { PriceFeedRepository } from './price-feed.repository';
import { PriceFeedService } from './price-feed.service';

@Module({ providers: [PriceFeedService, PriceFeedRepository], exports: [PriceFeedService] })
export class PricesModule {}
