import {
  budgetBasisSchema,
  budgetUpdateSchema,
  labelSchema,
  type NewBudget,
} from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { z } from 'zod';

const percentagesSchema = z
  .string()
  .default('')
  .transform((text) =>
    text
      .split(/[\s,%]+/)
      .filter(Boolean)
      .map(Number),
  )
  .refine(
    (numbers) => budgetUpdateSchema.shape.thresholds.safeParse(numbers).success,
    t('must be up to ten whole percentages, such as 80, 100'),
  );

const fields = {
  usd: z.coerce.number().pipe(budgetUpdateSchema.shape.usd),
  counts: budgetBasisSchema,
  thresholds: percentagesSchema,
};

export const budgetFormSchema: z.ZodType<NewBudget> = z
  .discriminatedUnion('scope', [
    z.object({ ...fields, scope: z.literal('team').optional() }),
    z.object({ ...fields, scope: z.literal('squad'), squad: labelSchema }),
    z.object({ ...fields, scope: z.literal('repo'), repo: labelSchema }),
  ])
  .transform(({ scope, ...budget }) => ({ squad: null, repo: null, ...budget }));
