import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { DAY, dayOf, isoTime } from './time';

/**
 * The day on which the directory was first written. The story counts its days from it, so that a
 * later run does not move the story over sessions that the server already holds.
 */
export async function firstRunDay(directory: string, today: number): Promise<number> {
  const path = join(directory, 'first-run.txt');
  if (!existsSync(path)) {
    await mkdir(directory, { recursive: true });
    await writeFile(path, `${isoTime(today * DAY).slice(0, 10)}\n`);
  }
  const date = z.iso.date().safeParse((await readFile(path, 'utf8')).trim());
  if (!date.success) {
    throw new Error(`${path} should hold a date. Delete the demo's data to start it afresh.`);
  }
  return dayOf(Date.parse(date.data));
}
