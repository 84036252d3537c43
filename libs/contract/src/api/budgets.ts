import { t } from '@burnwhy/messages';
import { z } from 'zod';
import { repoLabel } from '../common/wording';
import { labelSchema } from '../primitives';
import { NO_REPO, periodSchema } from './filters';

export const DEFAULT_THRESHOLDS = [80, 100];

/** All work at list price, or only what is paid: per token, and the month's seat fees. */
export const budgetBasisSchema = z.enum(['list', 'cash']);
export type BudgetBasis = z.infer<typeof budgetBasisSchema>;

/** The body of `PUT /api/v1/budgets/ID`. */
export const budgetUpdateSchema = z.strictObject({
  /** For each calendar month. */
  usd: z
    .number()
    .min(0.01)
    .max(1e9)
    .multipleOf(0.01, { error: () => t('must be in whole cents') }),
  counts: budgetBasisSchema.default('list'),
  /** Percentages of `usd` at which to raise an alert. */
  thresholds: z.array(z.int().min(1).max(1000)).max(10).default(DEFAULT_THRESHOLDS),
});
export type BudgetUpdate = z.infer<typeof budgetUpdateSchema>;

/** The body of `POST /api/v1/budgets`. With neither a squad nor a repository, it is the team's. */
export const newBudgetSchema = budgetUpdateSchema
  .extend({
    squad: labelSchema.nullable().default(null),
    repo: labelSchema.nullable().default(null),
  })
  .refine(({ squad, repo }) => squad === null || repo === null, {
    path: ['repo'],
    error: () => t('must not be given with a squad'),
  });
export type NewBudget = z.infer<typeof newBudgetSchema>;

export const budgetSchema = z.object({
  id: z.string(),
  squad: z.string().nullable(),
  repo: z.string().nullable(),
  usd: z.number(),
  counts: budgetBasisSchema,
  thresholds: z.array(z.number()),
  spentUsd: z.number().nullable(),
  /** For the whole month. Null too without a week of history. */
  projectedUsd: z.number().nullable(),
  /** Why nothing is shown and no alert is raised: the figures could point to someone. */
  withheld: z.string().nullable(),
});
export type Budget = z.infer<typeof budgetSchema>;

/** `GET /api/v1/budgets`: the team's first, then those of squads and of repositories. */
export const budgetListSchema = z.object({ month: periodSchema, budgets: z.array(budgetSchema) });
export type BudgetList = z.infer<typeof budgetListSchema>;

export function budgetLabel({ squad, repo }: Pick<Budget, 'squad' | 'repo'>): string {
  if (squad !== null) return t('Squad {squad}', { squad });
  if (repo === NO_REPO) return t('Work outside a repository');
  return repo === null ? t('The team') : repoLabel(repo);
}
