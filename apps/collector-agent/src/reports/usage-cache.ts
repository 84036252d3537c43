import {
  digestSchema,
  requestRecordSchema,
  sharedSessionSchema,
  type SourceChunk,
} from '@burnwhy/contract';
import { join } from 'node:path';
import { z } from 'zod';
import { Checkouts } from '../machine/checkouts';
import { throwawayDevice } from '../machine/device';
import type { Folders } from '../machine/folders';
import type { FoundSource } from '../machine/stores';
import { isUpToDate, progressSchema } from '../sources/progress';
import { readStretches, type ReadingContext } from '../sources/stretches';
import { readJsonFile, writeJsonFileIfPossible } from '../state/json-file';
import { PerSourceFiles } from '../state/per-source-files';
import { VERSION } from '../version';

const sourceUsageSchema = z.object({
  version: z.literal(VERSION),
  progress: progressSchema,
  /** One session can be listed more than once, and one request too. */
  sessions: z.array(
    z.object({ session: sharedSessionSchema, requests: z.array(requestRecordSchema) }),
  ),
  retractions: z.array(digestSchema),
});
export type SourceUsage = z.infer<typeof sourceUsageSchema>;

/** Each source's requests, read once and then only where it has grown. It holds no content. */
export function* readUsage(folders: Folders, sources: FoundSource[]): Generator<SourceUsage> {
  const files = cacheFiles(folders);
  const device = throwawayDevice();
  const context = { device, checkouts: new Checkouts(folders, device.home), usageOnly: true };
  for (const found of sources) {
    const file = files.fileOf(found.source.path);
    const cached = readJsonFile(file, sourceUsageSchema);
    const usage = isUpToDate(found, cached?.progress) ? cached : refresh(found, cached, context);
    if (usage !== cached) writeJsonFileIfPossible(file, usage);
    if (usage) yield usage;
  }
}

export function pruneUsageCache(folders: Folders, present: FoundSource[]): void {
  cacheFiles(folders).forgetVanished(present.map(({ source }) => source.path));
}

function cacheFiles({ cache }: Folders): PerSourceFiles {
  return new PerSourceFiles(join(cache, 'usage'));
}

function refresh(
  found: FoundSource,
  cached: SourceUsage | null,
  context: ReadingContext,
): SourceUsage | null {
  let usage = cached;
  for (const stretch of readStretches(found, cached?.progress ?? null, context)) {
    const earlier = stretch.startsOver ? null : usage;
    usage = {
      version: VERSION,
      progress: stretch.progress,
      sessions: [...(earlier?.sessions ?? []), ...requestsOf(stretch.chunk)],
      retractions: [...(earlier?.retractions ?? []), ...stretch.chunk.retractions],
    };
  }
  return usage;
}

function requestsOf({ sessions }: SourceChunk): SourceUsage['sessions'] {
  return sessions.map(({ session, records }) => ({
    session,
    requests: records.filter((record) => record.kind === 'request'),
  }));
}
