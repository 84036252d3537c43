import type {
  Page,
  SessionDetail,
  SessionList,
  SessionQuery,
  SessionText,
} from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import type { Person } from '../../people/person';
import { foundSession } from '../../session-view/found-session';
import { labelledCauses } from '../causes/cause-queries';
import { byModel } from '../fact-queries';
import { described } from '../flags/flag-queries';
import { SessionsRepository } from './sessions.repository';
import { TextsRepository } from './texts.repository';

@Injectable()
export class SessionsService {
  constructor(
    private readonly sessions: SessionsRepository,
    private readonly texts: TextsRepository,
  ) {}

  list(viewer: Person, query: SessionQuery): Promise<SessionList> {
    return this.sessions.list(viewer, query);
  }

  async detail(viewer: Person, id: string): Promise<SessionDetail> {
    const session = await foundSession(id, () => this.sessions.find(viewer, id));
    return {
      ...session.summary,
      estimated: session.summary.estimated ?? undefined,
      models: byModel(session.models),
      causes: labelledCauses(session.sums),
      flags: session.flags.map(described),
    };
  }

  text(viewer: Person, id: string, page: Page): Promise<SessionText> {
    return foundSession(id, () => this.texts.page(viewer, id, page));
  }
}
