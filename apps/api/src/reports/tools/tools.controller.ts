import {
  type ToolQuery,
  toolQuerySchema,
  type ToolReport,
  toolReportSchema,
} from '@burnwhy/contract';
import { Controller, Get, Query } from '@nestjs/common';
import { Allow } from '../../auth/access';
import { Replies } from '../../http/openapi';
import { ToolsService } from './tools.service';

@Controller('api/v1/tools')
export class ToolsController {
  constructor(private readonly tools: ToolsService) {}

  @Get()
  @Allow('reader')
  @Replies('The use and carrying cost of each tool, MCP server or skill', toolReportSchema)
  report(@Query({ schema: toolQuerySchema }) query: ToolQuery): Promise<ToolReport> {
    return this.tools.report(query);
  }
}
