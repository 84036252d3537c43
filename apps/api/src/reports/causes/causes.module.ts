import { Module } from '@nestjs/common';
import { StatusModule } from '../status/status.module';
import { CausesController } from './causes.controller';
import { CausesRepository } from './causes.repository';
import { CausesService } from './causes.service';

@Module({
  imports: [StatusModule],
  controllers: [CausesController],
  providers: [CausesService, CausesRepository],
  exports: [CausesService],
})
export class CausesModule {}
