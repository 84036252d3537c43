import {
  type SessionPage,
  type SessionPageQuery,
  sessionPageQuerySchema,
  sessionPageSchema,
  type SessionTexts,
  type SessionTextsQuery,
  sessionTextsQuerySchema,
  sessionTextsSchema,
} from '@burnwhy/contract';
import { Controller, Get, HttpStatus, Param, Query, Res } from '@nestjs/common';
import { ApiNoContentResponse } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Allow, Caller } from '../auth/access';
import { Replies } from '../http/openapi';
import type { Person } from '../people/person';
import { SessionViewService } from './session-view.service';

@Controller('api/v1/sessions/:id/view')
export class SessionViewController {
  constructor(private readonly views: SessionViewService) {}

  @Get()
  @Allow('reader')
  @Replies('One session turn by turn, without its text', sessionPageSchema)
  @ApiNoContentResponse({ description: 'The revision in "unless" is still current' })
  async page(
    @Caller() viewer: Person,
    @Param('id') id: string,
    @Query({ schema: sessionPageQuerySchema }) { unless }: SessionPageQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<SessionPage | undefined> {
    const page = await this.views.page(viewer, id, unless);
    if (!page) reply.status(HttpStatus.NO_CONTENT);
    return page;
  }

  @Get('texts')
  @Allow('reader')
  @Replies("The redacted text of some of a session's events", sessionTextsSchema)
  texts(
    @Caller() viewer: Person,
    @Param('id') id: string,
    @Query({ schema: sessionTextsQuerySchema }) query: SessionTextsQuery,
  ): Promise<SessionTexts> {
    return this.views.texts(viewer, id, query);
  }
}
