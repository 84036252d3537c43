import {
  type FileHistory,
  type FileHistoryQuery,
  fileHistoryQuerySchema,
  fileHistorySchema,
  type SearchQuery,
  searchQuerySchema,
  type SearchResult,
  searchResultSchema,
} from '@burnwhy/contract';
import { Controller, Get, Query } from '@nestjs/common';
import { Allow, Caller } from '../auth/access';
import { Replies } from '../http/openapi';
import type { Person } from '../people/person';
import { SearchService } from './search.service';

@Controller('api/v1')
export class SearchController {
  constructor(private readonly service: SearchService) {}

  @Get('search')
  @Allow('reader')
  @Replies('The messages that fit a query, in the sessions that you may see', searchResultSchema)
  search(
    @Caller() viewer: Person,
    @Query({ schema: searchQuerySchema }) query: SearchQuery,
  ): Promise<SearchResult> {
    return this.service.search(viewer, query);
  }

  @Get('file-history')
  @Allow('reader')
  @Replies('Each read and edit of a file, in the sessions that you may see', fileHistorySchema)
  fileHistory(
    @Caller() viewer: Person,
    @Query({ schema: fileHistoryQuerySchema }) query: FileHistoryQuery,
  ): Promise<FileHistory> {
    return this.service.fileHistory(viewer, query);
  }
}
