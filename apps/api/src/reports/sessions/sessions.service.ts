import type { SessionDetail, SessionList, SessionQuery } from '@burnwhy/contract';
import { Injectable, NotFoundException } from '@nestjs/common';
import { z } from 'zod';
import type { Person } from '../../people/person';
import { labelledCauses } from '../causes/cause-queries';
import { byModel } from '../fact-queries';
import { described } from '../flags/flag-queries';
import { SessionsRepository } from './sessions.repository';

@Injectable()
export class SessionsService {
  constructor(private readonly sessions: SessionsRepository) {}

  list(viewer: Person, query: SessionQuery): Promise<SessionList> {
    return this.sessions.list(viewer, query);
  }

  /** Someone else's session gets the same answer as one that does not exist. */
  async detail(viewer: Person, id: string): Promise<SessionDetail> {
    const found = z.uuid().safeParse(id).success && (await this.sessions.find(viewer, id));
    if (!found) throw new NotFoundException('You have no such session.');
    return {
      ...found.summary,
      models: byModel(found.models),
      causes: labelledCauses(found.sums),
      flags: found.flags.map(described),
    };
  }
}
