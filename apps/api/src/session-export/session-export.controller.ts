import { EXPORT_TYPES, type ExportQuery, exportQuerySchema, exportReply } from '@burnwhy/sessions';
import { BadRequestException, Controller, Get, Param, Query, StreamableFile } from '@nestjs/common';
import { ApiProduces } from '@nestjs/swagger';
import { Allow, Caller } from '../auth/access';
import { Replies } from '../http/openapi';
import type { Person } from '../people/person';
import { SessionViewService } from '../session-view/session-view.service';

const NO_FULL_TEXT =
  'The server has only redacted text. On the laptop, run "burnwhy export --text full".';

@Controller('api/v1/sessions/:id/export')
export class SessionExportController {
  constructor(private readonly views: SessionViewService) {}

  @Get()
  @Allow('reader')
  @Replies('One session as a Markdown, HTML or JSON file', null)
  @ApiProduces(...Object.values(EXPORT_TYPES))
  async export(
    @Caller() viewer: Person,
    @Param('id') id: string,
    @Query({ schema: exportQuerySchema }) query: ExportQuery,
  ): Promise<StreamableFile> {
    if (query.text === 'full') throw new BadRequestException(NO_FULL_TEXT);
    const withText = query.text !== 'none' && query.part === 'all';
    const view = await this.views.whole(viewer, id, { withText });
    const { body, ...headers } = exportReply(view, query);
    return new StreamableFile(Buffer.from(body), headers);
  }
}
