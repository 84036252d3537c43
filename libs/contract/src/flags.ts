import { z } from 'zod';

export const flagKindSchema = z.enum(['loop', 'error-streak', 'context-bloat']);
export type FlagKind = z.infer<typeof flagKindSchema>;

export const severitySchema = z.enum(['info', 'warning', 'critical']);
export type Severity = z.infer<typeof severitySchema>;

/** One incident in one thread of a session. */
export const flagSchema = z.object({
  kind: flagKindSchema,
  severity: severitySchema,
  /** The subagent's id, or null in the main thread. */
  thread: z.string().nullable(),
  from: z.iso.datetime(),
  to: z.iso.datetime(),
  /** What the incident cost; null when its requests have no price. */
  usd: z.number().nullable(),
  /** The model of its first request. */
  model: z.string().nullable(),
  /** The tool, known program or repository path that it is about. */
  subject: z.string().nullable(),
  /** The figures that raised it, such as `repeats` or `chars`. */
  evidence: z.record(z.string(), z.number()),
});
export type Flag = z.infer<typeof flagSchema>;
