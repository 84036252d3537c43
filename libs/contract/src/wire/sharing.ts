import { t } from '@burnwhy/messages';
import { z } from 'zod';
import { digestSchema, labelSchema, nameSchema } from '../primitives';

/** From least to most. */
export const SHARING_LEVELS = ['off', 'metadata', 'text'] as const;
export const sharingLevelSchema = z.enum(SHARING_LEVELS);
export type SharingLevel = z.infer<typeof sharingLevelSchema>;

export const redactionPatternSchema = z.object({
  /** Stands in the text where a match was. */
  name: z.string().regex(/^[a-z][a-z0-9-]{0,39}$/, {
    error: () => t('must be lower-case letters, digits and hyphens'),
  }),
  /** In RE2 syntax. */
  match: nameSchema(500),
});
export type RedactionPattern = z.infer<typeof redactionPatternSchema>;

/** Two names that mean one repository, as after a rename or behind an SSH alias. */
export const repoMergeSchema = z.object({ from: labelSchema, into: labelSchema });
export type RepoMerge = z.infer<typeof repoMergeSchema>;

/** What a team asks of its laptops. It can only ever narrow what a person allows. */
export const teamSharingSchema = z.object({
  /** Patterns such as `github.com/acme/*`. When there are any, no other repository leaves. */
  repos: z.array(labelSchema).max(200).default([]),
  maxLevel: z.enum(['metadata', 'text']).default('text'),
  merges: z.array(repoMergeSchema).max(200).default([]),
  redact: z.array(redactionPatternSchema).max(50).default([]),
});
export type TeamSharing = z.infer<typeof teamSharingSchema>;

/** The body of `PUT /api/v1/shares`, which shows one of the caller's sessions to the team. */
export const newShareSchema = z.object({ session: digestSchema });
export type NewShare = z.infer<typeof newShareSchema>;

export const shareSchema = z.object({ url: z.string() });
export type Share = z.infer<typeof shareSchema>;

/** The body of `POST /api/v1/shares/withdrawal`, which makes a session private again. */
export const withdrawalSchema = z.object({
  session: digestSchema,
  /** Its repository is at the `text` level, so its text stays, for its owner. */
  keepText: z.boolean().default(false),
});
export type Withdrawal = z.infer<typeof withdrawalSchema>;

/** The body of `POST /api/v1/erasures`, sent after a person has lowered a level. */
export const erasureSchema = z.object({
  /** Names as they were sent. Null is work outside any repository. */
  repos: z.array(labelSchema.nullable()).min(1).max(1000),
  what: z.enum(['text', 'everything']),
});
export type Erasure = z.infer<typeof erasureSchema>;

export const erasedSchema = z.object({ sessions: z.number() });
export type Erased = z.infer<typeof erasedSchema>;
