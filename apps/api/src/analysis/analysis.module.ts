import { Module } from '@nestjs/common';
import { PricesModule } from '../prices/prices.module';
import { QueueModule } from '../queue/queue.module';
import { SettingsModule } from '../settings/settings.module';
import { AnalysisService } from './analysis.service';
import { AnalysisWorker } from './analysis.worker';
import { BacklogRepository } from './backlog.repository';
import { BasisRepository } from './basis.repository';
import { BasisService } from './basis.service';
import { EvidenceRepository } from './evidence.repository';
import { FactsRepository } from './facts.repository';
import { FailuresRepository } from './failures.repository';
import { Sweeper } from './sweeper';

@Module({
  imports: [QueueModule, SettingsModule, PricesModule],
  providers: [
    AnalysisWorker,
    Sweeper,
    AnalysisService,
    BasisService,
    BacklogRepository,
    BasisRepository,
    EvidenceRepository,
    FactsRepository,
    FailuresRepository,
  ],
  exports: [BasisService, BacklogRepository, EvidenceRepository],
})
export class AnalysisModule {}
