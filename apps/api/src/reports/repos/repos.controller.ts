import {
  type Filters,
  filtersSchema,
  type RepoList,
  repoListSchema,
  type RepoSummary,
  repoSummarySchema,
} from '@burnwhy/contract';
import { Controller, Get, Query } from '@nestjs/common';
import { Allow } from '../../auth/access';
import { Replies } from '../../http/openapi';
import { ReposService } from './repos.service';

@Controller('api/v1/repos')
export class ReposController {
  constructor(private readonly repos: ReposService) {}

  @Get()
  @Allow('reader')
  @Replies('Every repository that the team has worked in', repoListSchema)
  list(): Promise<RepoList> {
    return this.repos.list();
  }

  @Get('summary')
  @Allow('reader')
  @Replies("Each repository's spend, flags, context and cache use", repoSummarySchema)
  summary(@Query({ schema: filtersSchema }) filters: Filters): Promise<RepoSummary> {
    return this.repos.summary(filters);
  }
}
