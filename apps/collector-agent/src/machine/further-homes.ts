import { describeIssue } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { Machine } from '@burnwhy/normalize';
import { existsSync } from 'node:fs';
import { isAbsolute, join, sep } from 'node:path';
import { z } from 'zod';
import { CommandError, EXIT, messageOf } from '../errors';
import { parseJsonFile, writeJsonFile } from '../state/json-file';
import type { Folders } from './folders';

const pathSchema = z.string().refine(isAbsolute, 'must be an absolute path');

const furtherHomeSchema = z.object({
  path: pathSchema,
  /** The system whose agents write there, as in `process.platform`. */
  platform: z.string(),
  /** For one agent's second folder, the variable that would point it there. Null for a whole home. */
  variable: z.string().nullable(),
});
export type FurtherHome = z.infer<typeof furtherHomeSchema>;

const fileSchema = z.object({
  format: z.literal(1),
  homes: z.array(furtherHomeSchema),
  /** What the person has turned down, and `setup` must not add again. */
  declined: z.array(pathSchema),
});
export type FurtherHomes = Omit<z.infer<typeof fileSchema>, 'format'>;

const homesFile = ({ config }: Folders): string => join(config, 'homes.json');

/** The places that are read besides this account's home. A damaged file is an error. */
export function readFurtherHomes(folders: Folders): FurtherHomes {
  const path = homesFile(folders);
  if (!existsSync(path)) return { homes: [], declined: [] };
  try {
    return fileSchema.parse(parseJsonFile(path));
  } catch (error) {
    const fault = error instanceof z.ZodError ? describeIssue(error) : messageOf(error);
    throw new CommandError(
      () => t('Cannot use {path} ({fault}). Mend it or delete it.', { path, fault }),
      EXIT.usage,
    );
  }
}

export function addFurtherHome(folders: Folders, home: FurtherHome): void {
  const { homes, declined } = allBut(folders, home.path);
  writeJsonFile(homesFile(folders), { format: 1, homes: [...homes, home], declined });
}

export function declineFurtherHome(folders: Folders, path: string): void {
  const { homes, declined } = allBut(folders, path);
  writeJsonFile(homesFile(folders), { format: 1, homes, declined: [...declined, path] });
}

function allBut(folders: Folders, path: string): FurtherHomes {
  const { homes, declined } = readFurtherHomes(folders);
  return {
    homes: homes.filter((home) => home.path !== path),
    declined: declined.filter((other) => other !== path),
  };
}

/** The machine on which an agent would write to that place. */
export function machineOf({ path, platform, variable }: FurtherHome, own: Machine): Machine {
  return variable === null
    ? { home: path, platform, env: {} }
    : { ...own, env: { ...own.env, [variable]: path } };
}

/** The further home that holds a transcript. */
export function homeOf(homes: readonly FurtherHome[], file: string): FurtherHome | undefined {
  return homes.find(({ path, variable }) => variable === null && file.startsWith(path + sep));
}
