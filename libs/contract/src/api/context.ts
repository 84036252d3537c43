import { z } from 'zod';
import { daySchema } from '../primitives';

const spreadSchema = z.object({ median: z.number(), p90: z.number() });

const contextSizesSchema = z.object({
  sessions: z.number(),
  /** Tokens in the first request of a session's main thread. Null without sessions. */
  startup: spreadSchema.nullable(),
  /** Tokens in its largest request. */
  peak: spreadSchema.nullable(),
});

/** `GET /api/v1/context/trend`: context sizes of the sessions that started in each bucket. */
export const contextTrendSchema = z.object({
  bucketDays: z.number(),
  overall: contextSizesSchema,
  buckets: z.array(contextSizesSchema.extend({ from: daySchema, to: daySchema })),
});
export type ContextTrend = z.infer<typeof contextTrendSchema>;
