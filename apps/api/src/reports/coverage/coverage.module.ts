import { Module } from '@nestjs/common';
import { StatusModule } from '../status/status.module';
import { CoverageController } from './coverage.controller';
import { CoverageRepository } from './coverage.repository';
import { CoverageService } from './coverage.service';

@Module({
  imports: [StatusModule],
  controllers: [CoverageController],
  providers: [CoverageService, CoverageRepository],
})
export class CoverageModule {}
