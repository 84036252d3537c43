import { Module } from '@nestjs/common';
import { EvidenceRepository } from '../analysis/evidence.repository';
import { PricesModule } from '../prices/prices.module';
import { ReportServicesModule } from '../reports/report-services.module';
import { SettingsModule } from '../settings/settings.module';
import { SessionViewController } from './session-view.controller';
import { SessionViewRepository } from './session-view.repository';
import { SessionViewService } from './session-view.service';

@Module({
  imports: [PricesModule, SettingsModule, ReportServicesModule],
  controllers: [SessionViewController],
  providers: [SessionViewService, SessionViewRepository, EvidenceRepository],
  exports: [SessionViewService],
})
export class SessionViewModule {}
