import { sharingLevelSchema, type SharingLevel } from '@burnwhy/contract';
import { isBelow } from '@burnwhy/privacy';
import { join } from 'node:path';
import { z } from 'zod';
import type { Folders } from '../machine/folders';
import { readJsonFile, writeJsonFile } from './json-file';

const holdingSchema = z.object({
  repo: z.string().nullable(),
  /** The most that was sent and not erased. */
  level: sharingLevelSchema,
  erasures: z.int(),
});
export type Holding = z.infer<typeof holdingSchema>;

const fileSchema = z.record(z.string(), z.array(holdingSchema));

/** What one destination holds of each repository. Unlike checkpoints, it outlives transcripts. */
export class Holdings {
  private readonly path: string;

  constructor(
    { state }: Folders,
    private readonly destination: string,
  ) {
    this.path = join(state, 'holdings.json');
  }

  read(): Holding[] {
    return readJsonFile(this.path, fileSchema)?.[this.destination] ?? [];
  }

  noteSent(repos: readonly { repo: string | null; level: SharingLevel }[]): void {
    this.change(repos, (held, level) => (isBelow(held.level, level) ? { ...held, level } : held));
  }

  /** `level` is what is left. */
  noteErased(repos: readonly { repo: string | null; level: SharingLevel }[]): void {
    this.change(repos, (held, level) => ({ ...held, level, erasures: held.erasures + 1 }));
  }

  /** A session's text was erased by itself. Where text was sent unasked, it must be able to go again. */
  noteWithdrawn(repos: readonly (string | null)[]): void {
    this.noteErased(
      this.read().filter(({ repo, level }) => level === 'text' && repos.includes(repo)),
    );
  }

  private change(
    repos: readonly { repo: string | null; level: SharingLevel }[],
    next: (held: Holding, level: SharingLevel) => Holding,
  ): void {
    const all = readJsonFile(this.path, fileSchema) ?? {};
    const before = all[this.destination] ?? [];
    const byRepo = new Map(before.map((held) => [held.repo, held]));
    for (const { repo, level } of repos) {
      byRepo.set(repo, next(byRepo.get(repo) ?? { repo, level: 'off', erasures: 0 }, level));
    }
    const after = [...byRepo.values()];
    if (after.every((held, index) => held === before[index])) return;
    writeJsonFile(this.path, { ...all, [this.destination]: after });
  }
}
