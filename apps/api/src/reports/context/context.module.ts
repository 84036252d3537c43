import { Module } from '@nestjs/common';
import { CausesModule } from '../causes/causes.module';
import { StatusModule } from '../status/status.module';
import { ContextController } from './context.controller';
import { CacheRepository } from './cache.repository';
import { CacheService } from './cache.service';
import { ContextRepository } from './context.repository';
import { ContextService } from './context.service';

@Module({
  imports: [CausesModule, StatusModule],
  controllers: [ContextController],
  providers: [ContextService, ContextRepository, CacheService, CacheRepository],
})
export class ContextModule {}
