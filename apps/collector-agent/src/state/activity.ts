import { inEnglish } from '@burnwhy/messages';
import { join } from 'node:path';
import { z } from 'zod';
import type { Folders } from '../machine/folders';
import { readJsonFile, writeJsonFileIfPossible } from './json-file';

import type { Wording } from '../errors';

const activitySchema = z.object({
  lastShippedAt: z.iso.datetime().nullable(),
  /** Why shipping is held up, if it is. */
  problem: z.string().nullable(),
});
export type Activity = z.infer<typeof activitySchema>;

const activityFile = ({ state }: Folders): string => join(state, 'activity.json');

/** What a running shipper leaves for `status` to read. */
export function readActivity(folders: Folders): Activity {
  const saved = readJsonFile(activityFile(folders), activitySchema);
  return saved ?? { lastShippedAt: null, problem: null };
}

/** In English, since `status --json` repeats it. */
export function noteProblem(folders: Folders, word: Wording): void {
  noteActivity(folders, { problem: inEnglish(word) });
}

export function noteActivity(folders: Folders, change: Partial<Activity>): void {
  writeJsonFileIfPossible(activityFile(folders), { ...readActivity(folders), ...change });
}
