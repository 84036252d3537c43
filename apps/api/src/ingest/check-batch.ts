import {
  describeIssue,
  type IngestAck,
  type IngestBatch,
  ingestEnvelopeSchema,
  type SessionRecords,
  type SharedRecord,
  type SharedSession,
  sharedRecordSchema,
  sharedSessionSchema,
  sharedTextSchema,
  WIRE_FORMAT,
} from '@burnwhy/contract';
import { BadRequestException } from '@nestjs/common';
import { z } from 'zod';
import { enforceLimits } from './batch-limits';
import { contentsOf } from './contents';

const formatSchema = z.object({ format: z.int() });
const compiledRecordSchema = z.compile(sharedRecordSchema);

function parseOrRefuse<Value>(schema: z.ZodType<Value>, body: unknown): Value {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  throw new BadRequestException(`The batch is invalid: ${describeIssue(result.error)}`);
}

/** The quick part of the check. It refuses what is foreign or too large, and counts the items. */
export function measureBatch(body: unknown): number {
  // The format comes first: nothing else about a batch in another one can be judged.
  const { format } = parseOrRefuse(formatSchema, body);
  if (format !== WIRE_FORMAT) {
    throw new BadRequestException(
      `The batch is in wire format ${format}, but this server reads format ${WIRE_FORMAT}. ` +
        `Upgrade the ${format > WIRE_FORMAT ? 'server' : 'shipper'}.`,
    );
  }
  return enforceLimits(body);
}

type Rejection = Omit<IngestAck['rejected'][number], 'source' | 'session'>;

/** Gives the reason why a valid record cannot be taken, if there is one. */
export type Objection = (session: SharedSession, record: SharedRecord) => string | undefined;

function validOnes<Value>(
  schema: z.ZodType<Value>,
  values: readonly unknown[],
  reject: (position: number, reason: string) => void,
  objectTo?: (value: Value) => string | undefined,
): Value[] {
  return values.flatMap((value, position) => {
    const result = schema.safeParse(value);
    const reason = result.success ? objectTo?.(result.data) : describeIssue(result.error);
    if (reason !== undefined) reject(position, reason);
    return result.success && reason === undefined ? [result.data] : [];
  });
}

function checkSession(
  { records, texts = [], ...given }: { session: unknown; records: unknown[]; texts?: unknown[] },
  reject: (rejection: Rejection) => void,
  objection?: Objection,
): SessionRecords | null {
  const rejectRecord = (record: number, reason: string): void => reject({ record, reason });
  const rejectText = (record: number, reason: string): void =>
    reject({ record, text: true, reason });

  const session = sharedSessionSchema.safeParse(given.session);
  if (!session.success) {
    const reason = `its session is invalid: ${describeIssue(session.error)}`;
    records.forEach((_, position) => rejectRecord(position, reason));
    texts.forEach((_, position) => rejectText(position, reason));
    return null;
  }
  return {
    session: session.data,
    records: validOnes(compiledRecordSchema, records, rejectRecord, (record) =>
      objection?.(session.data, record),
    ),
    texts: validOnes(sharedTextSchema, texts, rejectText),
  };
}

/** Throws if a measured batch is unusable as a whole. Otherwise `batch` holds its valid parts. */
export function checkBatch(
  body: unknown,
  objection?: Objection,
): { batch: IngestBatch; ack: IngestAck } {
  const envelope = parseOrRefuse(ingestEnvelopeSchema, body);
  const rejected: IngestAck['rejected'] = [];
  const sources = envelope.sources.map((chunk, source) => {
    const rejectedBefore = rejected.length;
    const sessions = chunk.sessions.flatMap(
      (given, session) =>
        checkSession(
          given,
          (rejection) => rejected.push({ source, session, ...rejection }),
          objection,
        ) ?? [],
    );
    // With a record missing the source is not whole, and must not replace what is stored of it.
    return { ...chunk, sessions, complete: chunk.complete && rejected.length === rejectedBefore };
  });
  const accepted = contentsOf(sources).records;
  return { batch: { ...envelope, sources }, ack: { accepted, rejected } };
}
