import { hash } from 'node:crypto';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { readJsonFile, removeAbandonedWrites } from './json-file';

const ownerSchema = z.object({ progress: z.object({ path: z.string() }) });

/** A folder with one small file for each transcript, so that saving one never rewrites the rest. */
export class PerSourceFiles {
  constructor(private readonly folder: string) {}

  fileOf(sourcePath: string): string {
    return join(this.folder, `${hash('sha256', sourcePath).slice(0, 32)}.json`);
  }

  forgetAll(): void {
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** Agents delete old transcripts. What was kept about them here goes too, as do cut writes. */
  forgetVanished(presentPaths: readonly string[]): void {
    if (!existsSync(this.folder)) return;
    for (const folder of [this.folder, dirname(this.folder)]) removeAbandonedWrites(folder);
    const present = new Set(presentPaths.map((path) => this.fileOf(path)));
    for (const name of readdirSync(this.folder)) {
      const file = join(this.folder, name);
      if (present.has(file) || !name.endsWith('.json')) continue;
      // It may only be out of sight, as when another run points at another agent directory.
      const sourcePath = readJsonFile(file, ownerSchema)?.progress.path;
      if (sourcePath === undefined || !existsSync(sourcePath)) rmSync(file, { force: true });
    }
  }
}
