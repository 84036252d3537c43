import type { NotesUpdate, SessionNotes, TagList } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { Injectable, NotFoundException } from '@nestjs/common';
import { z } from 'zod';
import type { Person } from '../people/person';
import { foundSession } from '../session-view/found-session';
import { NotesRepository } from './notes.repository';

@Injectable()
export class NotesService {
  constructor(private readonly notes: NotesRepository) {}

  of(viewer: Person, id: string): Promise<SessionNotes> {
    return foundSession(id, () => this.notes.find(viewer, id));
  }

  async update(owner: Person, id: string, update: NotesUpdate): Promise<SessionNotes> {
    const isOwn = z.uuid().safeParse(id).success && (await this.notes.update(owner, id, update));
    if (!isOwn) throw new NotFoundException(t('The server has no such session of yours.'));
    return this.of(owner, id);
  }

  async tags(owner: Person): Promise<TagList> {
    return { tags: await this.notes.tags(owner) };
  }
}
