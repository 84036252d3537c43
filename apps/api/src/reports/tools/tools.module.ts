import { Module } from '@nestjs/common';
import { StatusModule } from '../status/status.module';
import { ToolsController } from './tools.controller';
import { ToolsRepository } from './tools.repository';
import { ToolsService } from './tools.service';

@Module({
  imports: [StatusModule],
  controllers: [ToolsController],
  providers: [ToolsService, ToolsRepository],
})
export class ToolsModule {}
