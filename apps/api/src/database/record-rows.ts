import {
  type RequestRecord,
  requestRecordSchema,
  type SharedRecord,
  sharedRecordSchema,
} from '@burnwhy/contract';
import { z } from 'zod';
import { type Columns, sql } from './sql';

// How a SharedRecord is laid out in `records` and `requests`: ingest writes it, analysis reads it.

export interface RecordRow {
  at: number;
  seq: number;
  thread: string;
  key: string;
  /** Absent from `requests`. */
  kind?: string;
  detail: object;
}

export const REQUEST_FIELDS = sql`at, seq, thread, key, detail`;
export const RECORD_FIELDS = sql`${REQUEST_FIELDS}, kind`;

/** How many records a row of `sessions` holds. Its `size_bound` is never less, and needs no count. */
export const SESSION_SIZE = sql`((SELECT count(*) FROM records WHERE session_id = sessions.id)
  + (SELECT count(*) FROM requests WHERE session_id = sessions.id))`;

function detailOf({ at, seq, thread, key, kind, ...detail }: SharedRecord): string {
  return JSON.stringify(detail);
}

export const COMMON_COLUMNS: Columns<{ value: SharedRecord }> = {
  at: ['bigint', ({ value }) => value.at],
  seq: ['bigint', ({ value }) => value.seq],
  thread: ['text', ({ value }) => value.thread ?? ''],
  key: ['text', ({ value }) => value.key],
  detail: ['json', ({ value }) => detailOf(value)],
};

function fieldsOf({ at, seq, thread, key, kind = 'request', detail }: RecordRow): object {
  // Adding fields after a leading spread is many times slower, and this runs for every record.
  return Object.assign({ at, seq, key, kind }, detail, thread === '' ? null : { thread });
}

const compiledRecordSchema = z.compile(sharedRecordSchema);
const compiledRequestSchema = z.compile(requestRecordSchema);

export function recordOf(row: RecordRow): SharedRecord {
  return compiledRecordSchema.parse(fieldsOf(row));
}

export function requestOf(row: RecordRow): RequestRecord {
  return compiledRequestSchema.parse(fieldsOf(row));
}
