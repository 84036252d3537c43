import type { NotesUpdate, SessionNotes, TagList } from '@burnwhy/contract';
import { fold } from '@burnwhy/sessions';
import { Injectable } from '@nestjs/common';
import { Database } from '../database/database';
import { join, raw, sql } from '../database/sql';
import type { Person } from '../people/person';
import { visibleTo } from '../visibility/visible-sessions';

/** The columns that an update sets. */
function columnsOf({ name, pinned, tags, note }: NotesUpdate): [string, unknown][] {
  const values = {
    name,
    folded_name: name && fold(name),
    pinned,
    tags,
    folded_tags: tags?.map(fold),
    note,
  };
  return Object.entries(values).filter(([, value]) => value !== undefined);
}

@Injectable()
export class NotesRepository {
  constructor(private readonly database: Database) {}

  /** Null unless the viewer may see the session. Anyone but its owner gets the name alone. */
  async find(viewer: Person, publicId: string): Promise<SessionNotes | null> {
    const [found] = await this.database.rows<SessionNotes>(sql`
      SELECT name, pinned IS TRUE AS pinned, coalesce(tags, '{}') AS tags, note,
        person_id = ${viewer.id} AS editable
      FROM (SELECT id AS session_id, person_id FROM sessions WHERE public_id = ${publicId}) AS asked
      LEFT JOIN session_notes USING (session_id)
      WHERE ${visibleTo(viewer)}`);
    if (!found) return null;
    return found.editable ? found : { ...found, pinned: false, tags: [], note: null };
  }

  /** Says whether the person has such a session. Its row is locked against an erasure meanwhile. */
  async update(owner: Person, publicId: string, update: NotesUpdate): Promise<boolean> {
    const columns = columnsOf(update);
    const names = ['session_id', ...columns.map(([name]) => name)];
    const values = [sql`id`, ...columns.map(([, value]) => sql`${value}`)];
    const written = await this.database.run(sql`
      INSERT INTO session_notes (${raw(names.join(', '))})
      SELECT ${join(values)} FROM sessions
      WHERE public_id = ${publicId} AND person_id = ${owner.id} FOR KEY SHARE
      ON CONFLICT (session_id) DO UPDATE
      SET ${raw(names.map((name) => `${name} = excluded.${name}`).join(', '))}`);
    return written > 0;
  }

  tags(owner: Person): Promise<TagList['tags']> {
    return this.database.rows(sql`
      SELECT tag, count(*) AS sessions FROM session_notes, unnest(tags) AS tag
      WHERE session_id IN (SELECT id FROM sessions WHERE person_id = ${owner.id})
      GROUP BY tag ORDER BY tag COLLATE "C"`);
  }
}
