import { type ServerStatus, serverStatusSchema } from '@burnwhy/contract';
import { Controller, Get } from '@nestjs/common';
import { Allow } from '../../auth/access';
import { Replies } from '../../http/openapi';
import { StatusService } from './status.service';

@Controller('api/v1/status')
export class StatusController {
  constructor(private readonly service: StatusService) {}

  @Get()
  @Allow('reader')
  @Replies('Whether analysis has caught up, and which days have sessions', serverStatusSchema)
  status(): Promise<ServerStatus> {
    return this.service.status();
  }
}
