import { t } from '@burnwhy/messages';
import { z } from 'zod';
import { digestSchema, instantSchema, labelSchema } from '../primitives';

/** In UTF-16 code units. Text is redacted first, and only then cut to this. */
export const MAX_TEXT_LENGTH = 16_000;

export const textFieldSchema = z.enum([
  'prompt',
  'reply',
  'thinking',
  'command',
  'input',
  'output',
]);
export type TextField = z.infer<typeof textFieldSchema>;

/** The words of one record. They leave only at the `text` level, or with `burnwhy share`. */
export const sharedTextSchema = z.object({
  /** The key of its record. */
  record: digestSchema,
  thread: labelSchema.optional(),
  /** When its record was written. Retention and deletion go by this. */
  at: instantSchema,
  field: textFieldSchema,
  text: z
    .string()
    .min(1)
    .max(MAX_TEXT_LENGTH)
    .refine((text) => text.isWellFormed() && !text.includes('\0'), {
      error: () => t('must not hold NUL or lone surrogates'),
    }),
  /** The original was longer. */
  cut: z.literal(true).optional(),
});
export type SharedText = z.infer<typeof sharedTextSchema>;
