import { z } from 'zod';
import { UsageError } from '../config/usage-error';

/** Raised only if an older Burnwhy could misread the file. Every earlier one stays readable. */
export const BACKUP_FORMAT = 1;

const tableSchema = z.object({ name: z.string(), columns: z.array(z.string()) });
export type Table = z.infer<typeof tableSchema>;

const formatSchema = z.object({ burnwhyBackup: z.int() });

/** A backup's first section. One section for each table follows, in this order. */
const manifestSchema = formatSchema.extend({
  createdAt: z.iso.datetime(),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })),
  sequences: z.array(
    z.object({ name: z.string(), table: z.string(), value: z.string().regex(/^\d+$/) }),
  ),
  tables: z.array(tableSchema),
});
export type Manifest = z.infer<typeof manifestSchema>;

export class NotABackup extends UsageError {
  constructor() {
    super('This is not a file that "burnwhy-server backup" wrote.');
  }
}

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new NotABackup();
  }
}

export function parseManifest(text: string): Manifest {
  const json = jsonOf(text);
  if ((formatSchema.safeParse(json).data?.burnwhyBackup ?? 0) > BACKUP_FORMAT) {
    throw new UsageError('The backup is from a newer Burnwhy. Upgrade this one.');
  }
  const manifest = manifestSchema.safeParse(json).data;
  if (!manifest) throw new NotABackup();
  return manifest;
}
