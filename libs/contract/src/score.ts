import { z } from 'zod';

export const deductionSchema = z.object({
  kind: z.enum([
    'instructions',
    'failures',
    'file-churn',
    'large-results',
    'repeated-calls',
    'large-prompts',
    'few-edits',
  ]),
  points: z.int().min(1),
  /** One sentence, with the figures behind it. */
  reason: z.string(),
});
export type Deduction = z.infer<typeof deductionSchema>;

/** How efficient a session was: an opinion, with its working shown. */
export const scoreSchema = z.object({
  /** 100 less the deductions, and never below 0. */
  value: z.int().min(0).max(100),
  /** What the value means, in a line. */
  reading: z.string(),
  /** Largest first. */
  deductions: z.array(deductionSchema),
});
export type Score = z.infer<typeof scoreSchema>;
