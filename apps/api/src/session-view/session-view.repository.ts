import type { SessionOwner, SessionTextsQuery, SharedText, TextPart } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { Database } from '../database/database';
import { SESSION_SIZE } from '../database/record-rows';
import { sql } from '../database/sql';
import type { Person } from '../people/person';
import { RECORDED_IN_THE_OPEN } from '../visibility/open-sessions';
import { ownerSeenBy, visibleTo } from '../visibility/visible-sessions';

/** All that a session's page depends on, short of its records. It is cheap to read. */
export interface Standing {
  rowId: number;
  revision: number;
  epoch: number;
  /** What an expired session's stored figures were made from. Null while none has expired. */
  expiredAnalysis: string | null;
  timeZone: string;
  hasText: boolean;
  owner: SessionOwner;
  shared: boolean;
  open: boolean;
  /** The keys of its dismissed flags. */
  dismissed: string[];
}

const OF_ASKED = sql`session_id = asked.session_id`;

@Injectable()
export class SessionViewRepository {
  constructor(private readonly database: Database) {}

  /** Null unless the viewer may see the session. */
  async standing(viewer: Person, publicId: string): Promise<Standing | null> {
    const [standing] = await this.database.rows<Standing>(sql`
      SELECT session_id AS "rowId", revision, team.epoch, team.time_zone AS "timeZone",
        (SELECT analysed_revision || '/' || analysed_epoch FROM expiries WHERE ${OF_ASKED})
          AS "expiredAnalysis",
        EXISTS (SELECT FROM texts WHERE ${OF_ASKED}) AS "hasText",
        ${ownerSeenBy(viewer)} AS owner, shared_at IS NOT NULL AS shared,
        EXISTS (SELECT FROM sessions WHERE id = asked.session_id AND ${RECORDED_IN_THE_OPEN}) AS open,
        ARRAY(SELECT key FROM dismissals WHERE ${OF_ASKED} ORDER BY key) AS dismissed
      FROM team, (
        SELECT id AS session_id, person_id, revision, analysed_revision, analysed_epoch, shared_at
        FROM sessions WHERE public_id = ${publicId}
      ) AS asked
      WHERE ${visibleTo(viewer)}`);
    return standing ?? null;
  }

  async isLongerThan(records: number, rowId: number): Promise<boolean> {
    const found = await this.database.run(sql`
      SELECT FROM sessions
      WHERE id = ${rowId} AND size_bound > ${records} AND ${SESSION_SIZE} > ${records}`);
    return found > 0;
  }

  someTexts(
    rowId: number,
    { thread = '', keys }: SessionTextsQuery,
  ): Promise<Omit<TextPart, 'more'>[]> {
    return this.database.rows(sql`
      SELECT record AS key, text, cut FROM texts
      WHERE session_id = ${rowId} AND record = ANY(${keys}) AND thread = ${thread}`);
  }

  async allTexts(rowId: number): Promise<SharedText[]> {
    const rows = await this.database.rows<SharedText & { thread: string }>(
      sql`SELECT record, thread, at, field, text FROM texts WHERE session_id = ${rowId}`,
    );
    return rows.map((row) => ({ ...row, thread: row.thread || undefined }));
  }
}
