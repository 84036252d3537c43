import { join } from 'node:path';
import { z } from 'zod';
import type { Folders } from '../machine/folders';
import { progressSchema } from '../sources/progress';
import { readJsonFile, writeJsonFile } from './json-file';
import { PerSourceFiles } from './per-source-files';

const checkpointSchema = z.object({
  format: z.literal(1),
  destination: z.string(),
  progress: progressSchema,
  /** Records of this source that the server would not take. */
  rejected: z.int(),
});
export type Checkpoint = Pick<z.infer<typeof checkpointSchema>, 'progress' | 'rejected'>;

/** How much of each source one destination has acknowledged. A damaged one means a re-send. */
export class Checkpoints {
  private readonly files: PerSourceFiles;

  constructor(
    folders: Folders,
    readonly destination: string,
  ) {
    this.files = new PerSourceFiles(join(folders.state, 'checkpoints'));
  }

  read(sourcePath: string): Checkpoint | null {
    const saved = readJsonFile(this.files.fileOf(sourcePath), checkpointSchema);
    return saved?.destination === this.destination ? saved : null;
  }

  save({ progress, rejected }: Checkpoint): void {
    const { destination } = this;
    writeJsonFile(this.files.fileOf(progress.path), { format: 1, destination, progress, rejected });
  }

  forgetAll(): void {
    this.files.forgetAll();
  }

  forgetVanished(presentPaths: readonly string[]): void {
    this.files.forgetVanished(presentPaths);
  }
}
