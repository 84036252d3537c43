import { z } from 'zod';
import { agentIdSchema, digestSchema, instantSchema, labelSchema } from '../primitives';

/** A top-level conversation. Its subagents are threads within it, whatever file they are in. */
export const sharedSessionSchema = z.object({
  key: digestSchema,
  agent: agentIdSchema,
  /** The agent's own id for the session. */
  nativeId: labelSchema,
  startedAt: instantSchema,
  /** When its main transcript was created: tells a fork from its origin where times are copied. */
  storedAt: instantSchema.optional(),
  /** The key of the session whose history it copied. */
  forkedFrom: digestSchema.optional(),
  /** `host/owner/name` of the repository where it started. */
  repo: labelSchema.optional(),
  branch: labelSchema.optional(),
  clientVersion: labelSchema.optional(),
});
export type SharedSession = z.infer<typeof sharedSessionSchema>;
