import { dimensionSchema } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { z } from 'zod';

export const groupingSchema = z.preprocess(
  (name) => (name === 'repository' ? 'repo' : name),
  z.enum(['day', ...dimensionSchema.options], {
    error: () => t('must be day, repo, model or agent'),
  }),
);
export type Grouping = z.infer<typeof groupingSchema>;
