import { z } from 'zod';
import { agentIdSchema, countSchema, digestSchema, nameSchema } from '../primitives';
import type { SharedRecord } from './shared-record';
import type { SharedSession } from './shared-session';
import type { SharedText } from './shared-text';

export const WIRE_FORMAT = 1;

/** A batch beyond any of these is refused whole, with 413. */
export const BATCH_LIMITS = {
  /** As sent, compressed or not. */
  bodyBytes: 2 * 1024 * 1024,
  inflatedBytes: 8 * 1024 * 1024,
  records: 5000,
  texts: 10_000,
  retractions: 10_000,
  sessions: 5000,
  sources: 500,
} as const;

export const MAX_ENTRY_TYPES = 100;

const countsByTypeSchema = z
  .array(z.object({ type: nameSchema(64), count: countSchema }))
  .max(MAX_ENTRY_TYPES);

/** What a source held besides records, counted from its beginning so that a re-send is harmless. */
export const sourceTallySchema = z.object({
  entries: countSchema,
  bookkeeping: countsByTypeSchema,
  unknown: countsByTypeSchema,
  malformed: countSchema,
  oversized: countSchema,
});
export type SourceTally = z.infer<typeof sourceTallySchema>;

const chunkHeaderSchema = z.object({
  /** Names a transcript file, wherever it is moved or copied, or one conversation in a database. */
  key: digestSchema,
  agent: agentIdSchema,
  /** Which of the agent's kinds of store it is in, such as `database` or its hook's log. */
  format: nameSchema(32),
  /** Records from a higher version of the agent's adapter replace those from a lower one. */
  adapterVersion: z.int().min(1).max(32_767),
  /** Everything up to the source's present end has now been sent. */
  complete: z.boolean(),
  tally: sourceTallySchema,
  /** Keys of requests that other requests stand for. They are never billed, in any session. */
  retractions: z.array(digestSchema),
});

/**
 * Proof of the last batch that a laptop had acknowledged. `book` is a random id of the laptop's
 * making, and the server numbers the batches that it commits under it, from 1.
 */
export const receiptSchema = z.object({ book: z.uuid(), number: countSchema });
export type Receipt = z.infer<typeof receiptSchema>;

/**
 * The envelope of `POST /api/v1/ingest`. Sessions and records are checked one by one, with
 * `sharedSessionSchema` and `sharedRecordSchema`, so that a bad one is rejected alone.
 */
export const ingestEnvelopeSchema = z.object({
  format: z.literal(WIRE_FORMAT),
  shipperVersion: nameSchema(40),
  receipt: receiptSchema.optional(),
  sources: z.array(
    chunkHeaderSchema.extend({
      sessions: z.array(
        z.object({
          session: z.unknown(),
          records: z.array(z.unknown()),
          texts: z.array(z.unknown()).optional(),
        }),
      ),
    }),
  ),
});
export type IngestEnvelope = z.infer<typeof ingestEnvelopeSchema>;

export interface SessionRecords {
  session: SharedSession;
  records: SharedRecord[];
  /** A text may come before, with or after its record. */
  texts?: SharedText[];
}

/** A stretch of one source. */
export interface SourceChunk extends z.infer<typeof chunkHeaderSchema> {
  sessions: SessionRecords[];
}

export interface IngestBatch extends IngestEnvelope {
  sources: SourceChunk[];
}

/** Sent only after the batch is committed. */
export const ingestAckSchema = z.object({
  /** The valid records. Texts are not counted. */
  accepted: countSchema,
  /** Valid, but not kept: outside the team's limits, expired, or older than a deletion. */
  discarded: z.object({ records: countSchema, texts: countSchema }).optional(),
  /** The next in the book of the batch's own receipt. */
  receipt: receiptSchema.optional(),
  /** The database lacks the batch that the receipt is for, so all history must be sent again. */
  resend: z.literal(true).optional(),
  /** `source`, `session` and `record` are positions in the batch's arrays. */
  rejected: z.array(
    z.object({
      source: countSchema,
      session: countSchema,
      record: countSchema,
      /** `record` is a position among the session's texts instead. */
      text: z.literal(true).optional(),
      reason: z.string(),
    }),
  ),
});
export type IngestAck = z.infer<typeof ingestAckSchema>;
