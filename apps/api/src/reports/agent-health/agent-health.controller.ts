import { type HealthReport, healthReportSchema } from '@burnwhy/contract';
import { Controller, Get } from '@nestjs/common';
import { Allow, Caller } from '../../auth/access';
import { Replies } from '../../http/openapi';
import type { Person } from '../../people/person';
import { AgentHealthService } from './agent-health.service';

@Controller('api/v1/health')
export class AgentHealthController {
  constructor(private readonly health: AgentHealthService) {}

  @Get()
  @Allow('reader')
  @Replies('What each agent tells, and what is missing from the figures', healthReportSchema)
  report(@Caller() viewer: Person): Promise<HealthReport> {
    return this.health.report(viewer);
  }
}
