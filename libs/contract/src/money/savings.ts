import { z } from 'zod';

export const savingKindSchema = z.enum([
  'cache-lifetime',
  'tool-output',
  'instructions',
  'compaction',
  'model',
]);
export type SavingKind = z.infer<typeof savingKindSchema>;

export const fixStepSchema = z.object({
  /** The agent whose setting this is. Null for a task, which any agent can be given. */
  agent: z.string().nullable(),
  /** The file that `text` belongs in. Null for a task. */
  file: z.string().nullable(),
  text: z.string(),
  /** What to know before applying it. */
  note: z.string().nullable(),
});
export type FixStep = z.infer<typeof fixStepSchema>;

export const evidenceSchema = z.object({
  label: z.string(),
  value: z.number(),
  unit: z.enum(['count', 'tokens', 'usd']),
});
export type Evidence = z.infer<typeof evidenceSchema>;

/** What one change would have saved in a period. Its kind and name identify it. */
export const savingSchema = z.object({
  kind: savingKindSchema,
  /** The tool, the repository of the instructions, or the model to leave. Otherwise null. */
  name: z.string().nullable(),
  /** Where most of the saving is. Null when it is spread. */
  repo: z.string().nullable(),
  /** After the savings ranked above it, so that the list adds up. */
  usd: z.number(),
  /** With nothing else changed. */
  usdAlone: z.number(),
  title: z.string(),
  summary: z.string(),
  evidence: z.array(evidenceSchema),
  /** What the figure takes for granted. Null when the model would see and do just the same. */
  assumption: z.string().nullable(),
  /** All of `steps` as one text, ready to paste. */
  fix: z.string(),
  steps: z.array(fixStepSchema),
});
export type Saving = z.infer<typeof savingSchema>;

/** `GET /api/v1/savings`, largest first. */
export const savingsSchema = z.object({ savings: z.array(savingSchema) });
export type Savings = z.infer<typeof savingsSchema>;
