import { type Viewer, viewerSchema } from '@burnwhy/contract';
import { Controller, Get } from '@nestjs/common';
import { Allow, Caller } from '../auth/access';
import { Replies } from '../http/openapi';
import type { Person } from './person';

@Controller('api/v1')
export class PeopleController {
  @Get('me')
  @Allow('reader')
  @Replies('Who is asking', viewerSchema)
  me(@Caller() { email, name, role }: Person): Viewer {
    return { email, name, role };
  }
}
