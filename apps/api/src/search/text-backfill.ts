import type { SharedText } from '@burnwhy/contract';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Database, type Queries } from '../database/database';
import { sql, unnest } from '../database/sql';
import { Log } from '../logging/log';
import { repeat, type Repetition } from '../scheduling/repeat';
import { INDEX_COLUMNS, indexOf } from './indexed-text';

const PAUSE_MS = 60_000;
const TEXTS_AT_ONCE = 200;

interface Unindexed extends Pick<SharedText, 'record' | 'thread' | 'field' | 'text'> {
  sessionId: number;
  personId: string;
}

/** Returns how many it indexed. It waits for no row, so it needs no person's lock. */
async function indexSome(transaction: Queries): Promise<number> {
  const texts = await transaction.rows<Unindexed>(sql`
    SELECT session_id AS "sessionId", record, thread, field, text,
      (SELECT person_id FROM sessions WHERE id = session_id) AS "personId"
    FROM texts WHERE ref IS NULL LIMIT ${TEXTS_AT_ONCE} FOR UPDATE SKIP LOCKED`);
  if (texts.length === 0) return 0;
  const rows = texts.map((text) => ({ ...text, ...indexOf(text, text.personId) }));
  const given = unnest<(typeof rows)[number]>(rows, {
    session_id: ['int', ({ sessionId }) => sessionId],
    record: ['text', ({ record }) => record],
    thread: ['text', ({ thread }) => thread],
    field: ['text', ({ field }) => field],
    ...INDEX_COLUMNS,
  });
  return transaction.run(sql`
    UPDATE texts SET ref = given.ref, folded = given.folded, grams = given.grams::smallint[]
    FROM ${given}
    WHERE (texts.session_id, texts.record, texts.thread, texts.field)
      = (given.session_id, given.record, given.thread, given.field)`);
}

/** Indexes the texts that an earlier Burnwhy stored. SQL cannot, so no migration can. */
@Injectable()
export class TextBackfill implements OnApplicationBootstrap, OnModuleDestroy {
  private runs?: Repetition;

  constructor(
    private readonly database: Database,
    private readonly log: Log,
  ) {}

  onApplicationBootstrap(): void {
    this.runs = repeat(
      PAUSE_MS,
      (signal) => this.catchUp(signal),
      (error) => this.log.warn('Could not index stored text', error),
    );
  }

  async onModuleDestroy(): Promise<void> {
    await this.runs?.stop();
  }

  async catchUp(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      if ((await this.database.transaction(indexSome)) === 0) return;
    }
  }
}
