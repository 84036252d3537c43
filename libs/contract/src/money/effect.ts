import { z } from 'zod';

const sampleSchema = z.object({
  sessions: z.number(),
  /** Those that cost something. */
  requests: z.number(),
  /** For the causes that the fix addresses. Null without requests. */
  usdPerRequest: z.number().nullable(),
  /** For all causes, as billed, which shows what the fix costs elsewhere. */
  totalUsdPerRequest: z.number().nullable(),
});

/** What was measured on either side of the day that a fix was applied. */
export const effectSchema = z.object({
  verdict: z.enum(['too-few', 'lower', 'unchanged', 'higher']),
  before: sampleSchema,
  after: sampleSchema,
  summary: z.string(),
});
export type Effect = z.infer<typeof effectSchema>;
