import { Module } from '@nestjs/common';
import { StatusModule } from '../status/status.module';
import { SpendController } from './spend.controller';
import { SpendRepository } from './spend.repository';
import { SpendService } from './spend.service';

@Module({
  imports: [StatusModule],
  controllers: [SpendController],
  providers: [SpendService, SpendRepository],
})
export class SpendModule {}
