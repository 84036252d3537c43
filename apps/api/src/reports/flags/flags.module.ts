import { Module } from '@nestjs/common';
import { StatusModule } from '../status/status.module';
import { FlagsController } from './flags.controller';
import { FlagsRepository } from './flags.repository';
import { FlagsService } from './flags.service';

@Module({
  imports: [StatusModule],
  controllers: [FlagsController],
  providers: [FlagsService, FlagsRepository],
})
export class FlagsModule {}
