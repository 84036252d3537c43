import { z } from 'zod';
import { agentIdSchema, daySchema, labelSchema } from '../primitives';

/** Stands for "no repository" in filters and groups. A real name always holds a slash. */
export const NO_REPO = 'none';

/** Stands for a model that the transcript does not name. */
export const UNKNOWN_MODEL = 'unknown';

export const dimensionSchema = z.enum(['model', 'agent', 'repo']);
export type Dimension = z.infer<typeof dimensionSchema>;

/** Days are inclusive and in the team's time zone. Without them a report covers all history. */
export const filtersSchema = z
  .object({
    from: daySchema.optional(),
    to: daySchema.optional(),
    agent: agentIdSchema.optional(),
    model: labelSchema.optional(),
    repo: labelSchema.optional(),
  })
  .refine(({ from, to }) => !from || !to || from <= to, {
    path: ['to'],
    error: 'must not be before "from"',
  });
export type Filters = z.infer<typeof filtersSchema>;

export const groupedFiltersSchema = filtersSchema.safeExtend({
  by: dimensionSchema.default('model'),
});
export type GroupedFilters = z.infer<typeof groupedFiltersSchema>;

/** The period before a very long one starts earlier than any day that can be asked for. */
export const periodSchema = z.object({ from: z.iso.date(), to: z.iso.date() });
