import { t } from '@burnwhy/messages';
import { z } from 'zod';
import { labelSchema, nameSchema } from '../primitives';

export const areaNameSchema = nameSchema(60).regex(/^[^#]*$/, {
  error: () => t('must not hold #'),
});

/** Each one multiplies the time that a path can take to fail to match. */
const MAX_WILDCARDS = 4;

const patternSchema = nameSchema(200)
  .refine((pattern) => !pattern.startsWith('!'), {
    error: () => t('must not be negated: give the rest an area'),
  })
  .refine((pattern) => !pattern.includes('\\'), { error: () => t('must part folders with /') })
  .refine((pattern) => /[^./]/.test(pattern), {
    error: () => t('must name a folder or file, such as apps/web'),
  })
  .refine((pattern) => (pattern.match(/\*+/g) ?? []).length <= MAX_WILDCARDS, {
    error: () => t('must have at most {max} wildcards', { max: MAX_WILDCARDS }),
  });

/** The body of `PUT /api/v1/areas/ID`. */
export const areaUpdateSchema = z.object({
  name: areaNameSchema,
  /** Globs from the repository's root. One that matches a folder covers all that is in it. */
  patterns: z.array(patternSchema).min(1).max(20),
});
export type AreaUpdate = z.infer<typeof areaUpdateSchema>;

/** The body of `POST /api/v1/areas`. */
export const newAreaSchema = areaUpdateSchema.extend({ repo: labelSchema });
export type NewArea = z.infer<typeof newAreaSchema>;

export const areaSchema = newAreaSchema.extend({ id: z.string() });
export type Area = z.infer<typeof areaSchema>;

/** `GET /api/v1/areas`, by repository and name. */
export const areaListSchema = z.object({ areas: z.array(areaSchema) });
export type AreaList = z.infer<typeof areaListSchema>;
