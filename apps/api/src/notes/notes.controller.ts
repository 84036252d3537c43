import {
  type NotesUpdate,
  notesUpdateSchema,
  type SessionNotes,
  sessionNotesSchema,
  type TagList,
  tagListSchema,
} from '@burnwhy/contract';
import { Body, Controller, Get, Param, Put } from '@nestjs/common';
import { Allow, Caller } from '../auth/access';
import { Replies } from '../http/openapi';
import type { Person } from '../people/person';
import { NotesService } from './notes.service';

@Controller('api/v1')
export class NotesController {
  constructor(private readonly notes: NotesService) {}

  @Get('sessions/:id/notes')
  @Allow('reader')
  @Replies("A session's name, and for its owner the pin, tags and note", sessionNotesSchema)
  of(@Caller() viewer: Person, @Param('id') id: string): Promise<SessionNotes> {
    return this.notes.of(viewer, id);
  }

  @Put('sessions/:id/notes')
  @Allow('member')
  @Replies('Name, pin, tag or annotate one of your sessions', sessionNotesSchema)
  update(
    @Caller() owner: Person,
    @Param('id') id: string,
    @Body({ schema: notesUpdateSchema }) update: NotesUpdate,
  ): Promise<SessionNotes> {
    return this.notes.update(owner, id, update);
  }

  @Get('tags')
  @Allow('reader')
  @Replies('The tags on your own sessions', tagListSchema)
  tags(@Caller() owner: Person): Promise<TagList> {
    return this.notes.tags(owner);
  }
}
