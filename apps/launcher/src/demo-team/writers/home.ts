import { mkdir, utimes, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

export interface HomeFile {
  /** Relative to the person's home. */
  path: string;
  content: string;
  /** The shipper sends the newest transcripts first, and goes by this. */
  modifiedAt?: number;
}

export function jsonLines(lines: readonly object[]): string {
  return lines.map((line) => `${JSON.stringify(line)}\n`).join('');
}

export async function writeFiles(home: string, files: readonly HomeFile[]): Promise<void> {
  for (const { path, content, modifiedAt } of files) {
    const target = join(home, path);
    await mkdir(dirname(target), { recursive: true });
    await writeFile(target, content);
    if (modifiedAt !== undefined) await utimes(target, new Date(modifiedAt), new Date(modifiedAt));
  }
}
