import { Module } from '@nestjs/common';
import { QueueModule } from '../queue/queue.module';
import { SettingsModule } from '../settings/settings.module';
import { BackPressure } from './back-pressure';
import { IngestController } from './ingest.controller';
import { IngestRepository } from './ingest.repository';
import { IngestService } from './ingest.service';
import { LiveLagRepository } from './live-lag.repository';
import { SessionLimit } from './session-limit';
import { SizesRepository } from './sizes.repository';
import { TeamScreen } from './team-screen';

@Module({
  imports: [QueueModule, SettingsModule],
  controllers: [IngestController],
  providers: [
    IngestService,
    IngestRepository,
    TeamScreen,
    BackPressure,
    LiveLagRepository,
    SessionLimit,
    SizesRepository,
  ],
})
export class IngestModule {}
