import type { Area, AreaList, AreaUpdate, NewArea } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import {
  BadRequestException,
  ConflictException,
  Injectable,
  NotFoundException,
} from '@nestjs/common';
import { z } from 'zod';
import { AuditLog } from '../../audit/audit-log';
import type { Person } from '../../people/person';
import { ReposService } from '../../reports/repos/repos.service';
import { AreasRepository } from './areas.repository';

const noSuchArea = (): string => t('There is no such area.');
const nameTaken = (): string => t('name: is taken by another area of this repository');

function described({ name, repo, patterns }: Area): string {
  return `the area ${name} of ${repo} (${patterns.join(', ')})`;
}

@Injectable()
export class AreasService {
  constructor(
    private readonly areas: AreasRepository,
    private readonly repos: ReposService,
    private readonly audit: AuditLog,
  ) {}

  /** A repository that may not be named is not named here either. */
  async list(): Promise<AreaList> {
    const [areas, listed] = await Promise.all([this.areas.list(), this.listedRepos()]);
    return { areas: areas.filter(({ repo }) => listed.has(repo)) };
  }

  async add(admin: Person, area: NewArea): Promise<Area> {
    if (!(await this.listedRepos()).has(area.repo)) {
      throw new BadRequestException(t('repo: must be a known repository, written host/owner/name'));
    }
    const added = await this.areas.add(area);
    if (!added) throw new ConflictException(nameTaken());
    await this.audit.record(admin, 'area.added', `Added ${described(added)}.`);
    return added;
  }

  async change(admin: Person, id: string, update: AreaUpdate): Promise<Area> {
    const area = z.uuid().safeParse(id).success ? await this.areas.change(id, update) : 'missing';
    if (area === 'missing') throw new NotFoundException(noSuchArea());
    if (area === 'taken') throw new ConflictException(nameTaken());
    await this.audit.record(admin, 'area.changed', `Changed ${described(area)}.`);
    return area;
  }

  async remove(admin: Person, id: string): Promise<void> {
    const removed = z.uuid().safeParse(id).success && (await this.areas.remove(id));
    if (!removed) throw new NotFoundException(noSuchArea());
    await this.audit.record(admin, 'area.removed', `Removed ${described(removed)}.`);
  }

  private async listedRepos(): Promise<Set<string>> {
    const { repos } = await this.repos.list();
    return new Set(repos.map(({ name }) => name));
  }
}
