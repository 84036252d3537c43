import { Module } from '@nestjs/common';
import { QueueModule } from '../queue/queue.module';
import { IngestController } from './ingest.controller';
import { IngestRepository } from './ingest.repository';
import { IngestService } from './ingest.service';

@Module({
  imports: [QueueModule],
  controllers: [IngestController],
  providers: [IngestService, IngestRepository],
})
export class IngestModule {}
