import { Module } from '@nestjs/common';
import { StatusModule } from '../status/status.module';
import { ContextController } from './context.controller';
import { ContextRepository } from './context.repository';
import { ContextService } from './context.service';

@Module({
  imports: [StatusModule],
  controllers: [ContextController],
  providers: [ContextService, ContextRepository],
})
export class ContextModule {}
