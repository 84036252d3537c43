import { parse as parseToml } from 'smol-toml';
import { z } from 'zod';
import type { InstructionGap } from '../../schemas/instructions';
import type { DiskFile } from './disk';
import { textOf } from './markdown';

const tableSchema = z.record(z.string(), z.unknown());
const listSchema = z.array(z.string().min(1).max(1000)).catch([]);
const amountSchema = z.int().min(0);

/** The agent's own settings, as far as they change which files it reads. */
export class Settings {
  private readonly tables: unknown[];

  /** `files` come weakest first. */
  constructor(files: readonly DiskFile[], note: (gap: InstructionGap) => void) {
    this.tables = files.flatMap(({ path, bytes }) => {
      const format = path.endsWith('.toml') ? 'TOML' : 'JSON';
      try {
        const text = textOf(bytes);
        return [format === 'TOML' ? parseToml(text) : (JSON.parse(text) as unknown)];
      } catch {
        // A parser's message quotes the file, and these files can hold keys.
        note({ kind: 'unreadable', path, reason: `it is not ${format}` });
        return [];
      }
    });
  }

  /** The entries of every file together. */
  list(key: string | undefined): string[] {
    return key === undefined ? [] : this.valuesOf(key).flatMap((value) => listSchema.parse(value));
  }

  /** The value in the strongest file that has one. */
  amount(key: string): number | undefined {
    return this.valuesOf(key)
      .flatMap((value) => amountSchema.safeParse(value).data ?? [])
      .at(-1);
  }

  private valuesOf(key: string): unknown[] {
    return this.tables.map((table) => tableSchema.safeParse(table).data?.[key]);
  }
}
