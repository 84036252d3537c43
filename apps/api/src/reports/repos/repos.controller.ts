import { type RepoList, repoListSchema } from '@burnwhy/contract';
import { Controller, Get } from '@nestjs/common';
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
}
