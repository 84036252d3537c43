import type { RepoList } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { createHash } from 'node:crypto';
import { ReposRepository } from './repos.repository';

/** Fits in a URL's path, which a name does not, and is the same on every server. */
function idOf(name: string): string {
  return createHash('sha256').update(name).digest('hex').slice(0, 16);
}

@Injectable()
export class ReposService {
  constructor(private readonly repos: ReposRepository) {}

  async list(): Promise<RepoList> {
    const names = await this.repos.names();
    return { repos: names.map((name) => ({ id: idOf(name), name })) };
  }
}
