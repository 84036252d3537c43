import {
  describeIssue,
  digestSchema,
  labelSchema,
  SHARING_LEVELS,
  sharingLevelSchema,
  type SharingLevel,
} from '@burnwhy/contract';
import { inEnglish, t } from '@burnwhy/messages';
import { existsSync, lstatSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { CommandError, EXIT, messageOf, systemCodeOf } from '../errors';
import type { Folders } from '../machine/folders';
import { faultInPattern } from '../sharing/pattern-faults';
import { parseJsonFile, writeJsonFile } from './json-file';

/** A session whose text was sent with `burnwhy share`. */
const shareSchema = z.strictObject({
  destination: digestSchema,
  session: digestSchema,
  nativeId: labelSchema,
  repos: z.array(labelSchema.nullable()),
});
export type SavedShare = z.infer<typeof shareSchema>;

const patternSchema = labelSchema.superRefine((pattern, context) => {
  const fault = faultInPattern(pattern);
  if (fault) context.addIssue(fault);
});

const configSchema = z.strictObject({
  format: z.literal(1).default(1),
  /** For repositories that no pattern covers. */
  level: sharingLevelSchema.optional(),
  repos: z.array(z.strictObject({ pattern: patternSchema, level: sharingLevelSchema })).default([]),
  paused: z.boolean().default(false),
  shares: z.array(shareSchema).default([]),
});
export type SharingConfig = z.infer<typeof configSchema>;

export const DEFAULT_SHARING: SharingConfig = configSchema.parse({});

export const configFile = ({ config }: Folders): string => join(config, 'sharing.json');

/** A damaged file stops shipping: the defaults might send what it had turned off. */
export function readSharingConfig(folders: Folders): SharingConfig {
  const path = configFile(folders);
  try {
    return isAbsent(path)
      ? DEFAULT_SHARING
      : inEnglish(() => configSchema.parse(parseJsonFile(path)));
  } catch (error) {
    const fault = error instanceof z.ZodError ? describeIssue(error) : messageOf(error);
    throw new CommandError(
      () =>
        t(
          'Cannot use {path} ({fault}). Nothing is sent until it is repaired. Removing it would lose your levels, those that are off too.',
          { path, fault },
        ),
      EXIT.usage,
    );
  }
}

/** A broken link, or a folder that may not be entered, hides a file that may well exist. */
function isAbsent(path: string): boolean {
  try {
    if (lstatSync(path, { throwIfNoEntry: false })) return false;
  } catch (error) {
    if (systemCodeOf(error) !== 'ENOTDIR') throw error;
  }
  return !isBrokenLink(dirname(path));
}

function isBrokenLink(path: string): boolean {
  if (existsSync(path)) return false;
  try {
    return lstatSync(path).isSymbolicLink();
  } catch {
    return false;
  }
}

export function changeSharingConfig(
  folders: Folders,
  change: (config: SharingConfig) => Partial<SharingConfig>,
): void {
  const config = readSharingConfig(folders);
  writeJsonFile(configFile(folders), { ...config, ...change(config) });
}

/** For machines that keep no configuration. */
export function levelFromEnvironment(): SharingLevel | undefined {
  const given = process.env.BURNWHY_SHARING;
  if (!given) return undefined;
  const level = sharingLevelSchema.safeParse(given);
  if (level.success) return level.data;
  throw new CommandError(
    () => t('BURNWHY_SHARING must be one of {levels}.', { levels: SHARING_LEVELS.join(', ') }),
    EXIT.usage,
  );
}
