import { Controller, Get, ServiceUnavailableException } from '@nestjs/common';
import { z } from 'zod';
import { Allow } from '../auth/access';
import { Database } from '../database/database';
import { Replies } from '../http/openapi';

const healthSchema = z.object({ status: z.literal('ok') });
type Health = z.infer<typeof healthSchema>;

@Controller()
export class HealthController {
  constructor(private readonly database: Database) {}

  @Get('healthz')
  @Allow('anyone')
  @Replies('The process is alive', healthSchema)
  health(): Health {
    return { status: 'ok' };
  }

  /** Redis is not asked: without it everything still works, only a little later. */
  @Get('readyz')
  @Allow('anyone')
  @Replies('The process can reach its database', healthSchema)
  async readiness(): Promise<Health> {
    if (await this.database.isReachable()) return { status: 'ok' };
    throw new ServiceUnavailableException('The database is unavailable.');
  }
}
