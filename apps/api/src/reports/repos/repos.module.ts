import { Module } from '@nestjs/common';
import { StatusModule } from '../status/status.module';
import { ReposController } from './repos.controller';
import { ReposRepository } from './repos.repository';
import { ReposService } from './repos.service';

@Module({
  imports: [StatusModule],
  controllers: [ReposController],
  providers: [ReposService, ReposRepository],
})
export class ReposModule {}
