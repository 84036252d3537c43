import { t } from '@burnwhy/messages';
import { EXPORT_TYPES, type ExportQuery, exportQuerySchema, exportReply } from '@burnwhy/sessions';
import { BadRequestException, Controller, Get, Param, Query, StreamableFile } from '@nestjs/common';
import { ApiProduces } from '@nestjs/swagger';
import { Allow, Caller } from '../auth/access';
import { Replies } from '../http/openapi';
import { inEnglishThroughout } from '../http/request-language';
import type { Person } from '../people/person';
import { type LoadedSession, SessionViewService } from '../session-view/session-view.service';

const noFullText = (): string =>
  t('The server has only redacted text. On the laptop, run "burnwhy export --text full".');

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
    if (query.text === 'full') throw new BadRequestException(noFullText());
    const withText = query.text !== 'none' && query.part === 'all';
    const load = (): Promise<LoadedSession> => this.views.whole(viewer, id, { withText });
    const { view, expiredUntil } = await (query.format === 'json'
      ? inEnglishThroughout(load)
      : load());
    const { body, ...headers } = exportReply(view, { ...query, expiredUntil });
    return new StreamableFile(Buffer.from(body), headers);
  }
}
