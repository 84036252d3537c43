import { Module } from '@nestjs/common';
import { SearchController } from './search.controller';
import { SearchService } from './search.service';
import { TextBackfill } from './text-backfill';

@Module({ controllers: [SearchController], providers: [SearchService, TextBackfill] })
export class SearchModule {}
