import { digestSchema, sharedRecordSchema, sharedSessionSchema } from '@burnwhy/contract';
import { z } from 'zod';
import { throwawayDevice } from '../machine/device';
import type { Folders } from '../machine/folders';
import type { FoundSource } from '../machine/stores';
import { localTerms, progressSchema } from '../sources/progress';
import { readingContext, type ReadingContext } from '../sources/reading-context';
import { readStretches } from '../sources/stretches';

export const cachedSourceSchema = z.object({
  /** What it was made with. Anything else is read again. */
  edition: z.string(),
  /** Lines without usage were passed over, so its tallies and its records' `seq` fall short. */
  isSkimmed: z.boolean().optional(),
  progress: progressSchema,
  /** One session can be listed more than once, and one record too. */
  sessions: z.array(
    z.object({ session: sharedSessionSchema, records: z.array(sharedRecordSchema) }),
  ),
  retractions: z.array(digestSchema),
});
export type CachedSource = z.infer<typeof cachedSourceSchema>;

export function usageContext(folders: Folders, skims: boolean): ReadingContext {
  const options = { device: throwawayDevice(), terms: localTerms(), usageOnly: true, skims };
  return readingContext(folders, options);
}

/** What is known of a source once the part after `cached` has been read too. */
export function readOn(
  found: FoundSource,
  cached: CachedSource | null,
  edition: string,
  context: ReadingContext,
): CachedSource {
  // What was read line by line goes on that way, since it then serves every purpose.
  const skims = context.skims && (!cached || cached.isSkimmed);
  let known = cached;
  for (const stretch of readStretches(found, cached?.progress ?? null, { ...context, skims })) {
    const earlier = stretch.startsOver ? null : known;
    known = {
      edition,
      isSkimmed: skims && found.source.kind === 'log',
      progress: stretch.progress,
      sessions: [
        ...(earlier?.sessions ?? []),
        ...stretch.chunks.flatMap(({ sessions }) => sessions),
      ],
      retractions: [
        ...(earlier?.retractions ?? []),
        ...stretch.chunks.flatMap(({ retractions }) => retractions),
      ],
    };
  }
  if (!known) throw new Error('Reading a source always gives a last stretch.');
  return known;
}
