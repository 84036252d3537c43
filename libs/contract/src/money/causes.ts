import { z } from 'zod';

export const causeKindSchema = z.enum([
  'startup',
  'prompts',
  'replies',
  'tool',
  'summary',
  'cache-rebuild',
  'output',
  'unrecorded',
]);
export type CauseKind = z.infer<typeof causeKindSchema>;

/** One cause's part of a price. */
export const chargeSchema = z.object({
  kind: causeKindSchema,
  /** The tool, or the reason for a cache rebuild. Null for every other kind. */
  name: z.string().nullable(),
  usd: z.number(),
});
export type Charge = z.infer<typeof chargeSchema>;
