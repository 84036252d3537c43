import {
  describeIssue,
  type IngestAck,
  type IngestBatch,
  type IngestEnvelope,
  ingestEnvelopeSchema,
  type SessionRecords,
  sharedRecordSchema,
  sharedSessionSchema,
  WIRE_FORMAT,
} from '@burnwhy/contract';
import { BadRequestException } from '@nestjs/common';
import { z } from 'zod';
import { enforceLimits } from './batch-limits';

function parseOrRefuse<Value>(schema: z.ZodType<Value>, body: unknown): Value {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  throw new BadRequestException(`The batch is invalid: ${describeIssue(result.error)}`);
}

function sumOf(lists: readonly unknown[][]): number {
  return lists.reduce((sum, list) => sum + list.length, 0);
}

function checkEnvelope(body: unknown): IngestEnvelope {
  // The format comes first: nothing else about a batch in another one can be judged.
  const { format } = parseOrRefuse(z.object({ format: z.int() }), body);
  if (format !== WIRE_FORMAT) {
    throw new BadRequestException(
      `The batch is in wire format ${format}, but this server reads format ${WIRE_FORMAT}. ` +
        `Upgrade the ${format > WIRE_FORMAT ? 'server' : 'shipper'}.`,
    );
  }
  enforceLimits(body);
  return parseOrRefuse(ingestEnvelopeSchema, body);
}

function checkSession(
  given: { session: unknown; records: unknown[] },
  reject: (record: number, reason: string) => void,
): SessionRecords | null {
  const session = sharedSessionSchema.safeParse(given.session);
  if (!session.success) {
    const reason = `its session is invalid: ${describeIssue(session.error)}`;
    given.records.forEach((_, position) => reject(position, reason));
    return null;
  }
  const records = given.records.flatMap((value, position) => {
    const record = sharedRecordSchema.safeParse(value);
    if (record.success) return [record.data];
    reject(position, describeIssue(record.error));
    return [];
  });
  return { session: session.data, records };
}

/** Throws if the batch is unusable as a whole. Otherwise `batch` holds its valid parts, parsed. */
export function checkBatch(body: unknown): { batch: IngestBatch; ack: IngestAck } {
  const envelope = checkEnvelope(body);
  const rejected: IngestAck['rejected'] = [];
  const sources = envelope.sources.map((chunk, source) => {
    const rejectedBefore = rejected.length;
    const sessions = chunk.sessions.flatMap(
      (given, session) =>
        checkSession(given, (record, reason) =>
          rejected.push({ source, session, record, reason }),
        ) ?? [],
    );
    // With a record missing the source is not whole, and must not replace what is stored of it.
    return { ...chunk, sessions, complete: chunk.complete && rejected.length === rejectedBefore };
  });
  const accepted = sumOf(sources.flatMap(({ sessions }) => sessions.map(({ records }) => records)));
  return { batch: { ...envelope, sources }, ack: { accepted, rejected } };
}
