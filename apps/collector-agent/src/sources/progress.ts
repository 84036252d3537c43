import { sourceTallySchema, type CustomRule } from '@burnwhy/contract';
import { cursorSchema } from '@burnwhy/normalize';
import { sharerStateSchema } from '@burnwhy/privacy';
import { hash } from 'node:crypto';
import { z } from 'zod';
import type { FoundSource } from '../machine/stores';

const signatureSchema = z.object({
  size: z.number(),
  modifiedAt: z.number(),
  adapterVersion: z.int(),
});
export type Signature = z.infer<typeof signatureSchema>;

/** How far a source has been read, and what could not be used of it. */
export const progressSchema = z.object({
  path: z.string(),
  /** The file as it was when reading last stopped for want of more; null while there is more. */
  exhausted: signatureSchema.nullable(),
  resume: z.object({ cursor: cursorSchema, sharer: sharerStateSchema }).nullable(),
  /** Names the custom patterns that it was read with; null for none. */
  patterns: z.string().nullable(),
  tally: sourceTallySchema,
  /** Its last line is not whole yet. */
  halfWritten: z.boolean(),
  /** Why the rest of it could not be read. */
  unreadable: z.string().nullable(),
});
export type Progress = z.infer<typeof progressSchema>;

export function signatureOf({ source, store }: FoundSource): Signature {
  const { size, modifiedAt } = source;
  return { size, modifiedAt, adapterVersion: store.dialect.adapterVersion };
}

export function isUnchanged(found: FoundSource, before: Signature | null | undefined): boolean {
  const { size, modifiedAt, adapterVersion } = signatureOf(found);
  return (
    before?.size === size &&
    before.modifiedAt === modifiedAt &&
    before.adapterVersion === adapterVersion
  );
}

/** Covers all that decides which names a record gets, and so neither severity nor order. */
export function patternsDigest(rules: readonly CustomRule[] = []): string | null {
  if (rules.length === 0) return null;
  const patterns = rules.map((rule) => JSON.stringify([rule.name, rule.in, rule.match]));
  return hash('sha256', patterns.sort().join('\n'), 'base64url');
}

/** Reading it again would add nothing. An unreadable file is always worth another try. */
export function isUpToDate(
  found: FoundSource,
  progress: Progress | null | undefined,
  customRules?: readonly CustomRule[],
): boolean {
  return (
    progress?.unreadable === null &&
    progress.patterns === patternsDigest(customRules) &&
    isUnchanged(found, progress.exhausted)
  );
}
