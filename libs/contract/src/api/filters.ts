import { t } from '@burnwhy/messages';
import { z } from 'zod';
import { agentIdSchema, daySchema, labelSchema } from '../primitives';

/** Stands for "no repository" in filters and groups. A real name always holds a slash. */
export const NO_REPO = 'none';

/** Stands for a model that the transcript does not name. */
export const UNKNOWN_MODEL = 'unknown';

/** Stands for a missing branch or client version in a filter. Git allows no colon in a branch. */
export const UNNAMED = ':none';

/** Stands for all the names that too few people share. It is no filter value. */
export const OTHER = 'other';

export const dimensionSchema = z.enum(['model', 'agent', 'repo']);
export type Dimension = z.infer<typeof dimensionSchema>;

/** The filters of a report that chooses its own days. */
export const scopeSchema = z.object({
  agent: agentIdSchema.optional(),
  model: labelSchema.optional(),
  repo: labelSchema.optional(),
  /** A squad's name. */
  squad: labelSchema.optional(),
});
export type Scope = z.infer<typeof scopeSchema>;

/** Days are inclusive and in the team's time zone. Without them a report covers all history. */
export const filtersSchema = z
  .object({ from: daySchema.optional(), to: daySchema.optional(), ...scopeSchema.shape })
  .refine(({ from, to }) => !from || !to || from <= to, {
    path: ['to'],
    error: () => t('must not be before "from"'),
  });
export type Filters = z.infer<typeof filtersSchema>;

export const groupedFiltersSchema = filtersSchema.safeExtend({
  by: dimensionSchema.default('model'),
});
export type GroupedFilters = z.infer<typeof groupedFiltersSchema>;

/** The period before a very long one starts earlier than any day that can be asked for. */
export const periodSchema = z.object({ from: z.iso.date(), to: z.iso.date() });

export const pageSchema = z.object({
  limit: z.coerce.number().int().min(1).max(500).default(100),
  offset: z.coerce.number().int().min(0).max(1_000_000).default(0),
});
export type Page = z.infer<typeof pageSchema>;

export const countedPageSchema = pageSchema.extend({
  /** `total` stops here, which is quicker on a long list. */
  countTo: z.coerce.number().int().min(1).max(10_000_000).optional(),
});
export type CountedPage = z.infer<typeof countedPageSchema>;

export const pagedFiltersSchema = filtersSchema.safeExtend(pageSchema.shape);
export type PagedFilters = z.infer<typeof pagedFiltersSchema>;
