import { t } from '@burnwhy/messages';
import { z } from 'zod';
import { nameSchema } from '../primitives';

export const MAX_SESSION_NAME_LENGTH = 120;
export const MAX_TAG_LENGTH = 40;
export const MAX_TAGS = 20;
export const MAX_NOTE_LENGTH = 10_000;

/** In lower case and one word, so that `tag:` finds it without quotes. */
export const tagSchema = z
  .string()
  .trim()
  .toLowerCase()
  .pipe(
    nameSchema(MAX_TAG_LENGTH)
      .regex(/^[^\s",]*$/, {
        error: () => t('must not hold spaces, commas or quotes'),
      })
      .regex(/^(?!:)/, { error: () => t('must not start with a colon') }),
  );

/** What lists show of a session's notes. Whoever sees the session sees its name; only its owner the rest. */
export const sessionLabelsSchema = z.object({
  name: z.string().nullable(),
  pinned: z.boolean(),
  tags: z.array(z.string()),
});
export type SessionLabels = z.infer<typeof sessionLabelsSchema>;

/** The reply of `GET` and `PUT /api/v1/sessions/ID/notes`. */
export const sessionNotesSchema = sessionLabelsSchema.extend({
  note: z.string().nullable(),
  /** The caller owns the session. */
  editable: z.boolean(),
});
export type SessionNotes = z.infer<typeof sessionNotesSchema>;

/** The body of `PUT /api/v1/sessions/ID/notes`. A field that is left out stays as it is. */
export const notesUpdateSchema = z
  .strictObject({
    name: z.string().trim().pipe(nameSchema(MAX_SESSION_NAME_LENGTH)).nullable(),
    pinned: z.boolean(),
    tags: z
      .array(tagSchema)
      .max(MAX_TAGS)
      .transform((tags) => [...new Set(tags)].sort()),
    note: z
      .string()
      .min(1)
      .max(MAX_NOTE_LENGTH)
      .regex(/^[^\0\p{Cs}]*$/u, { error: () => t('must not hold NUL or lone surrogates') })
      .nullable(),
  })
  .partial();
export type NotesUpdate = z.infer<typeof notesUpdateSchema>;

/** `GET /api/v1/tags`: the caller's own, by name. */
export const tagListSchema = z.object({
  tags: z.array(z.object({ tag: z.string(), sessions: z.number() })),
});
export type TagList = z.infer<typeof tagListSchema>;
