import { t } from '@burnwhy/messages';
import type { Checkout } from '@burnwhy/privacy';
import { realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { CommandError, EXIT, systemCodeOf } from '../errors';
import { Checkouts } from './checkouts';
import { ownFolders } from './folders';

/** A directory that a person named, with links resolved, as an agent sees its own. */
export function realDirectory(path: string): string {
  let fault = t('{path} is not a directory.', { path });
  try {
    if (statSync(path).isDirectory()) return realpathSync(path);
  } catch (error) {
    const code = systemCodeOf(error);
    fault =
      code === 'ENOENT'
        ? t('{path} does not exist.', { path })
        : t('{path} cannot be opened ({reason}).', { path, reason: code ?? t('not a path') });
  }
  throw new CommandError(fault, EXIT.usage);
}

export function checkoutAround(directory: string): Checkout | null {
  return new Checkouts(ownFolders(), homedir()).around(directory);
}
