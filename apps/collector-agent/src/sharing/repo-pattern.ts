import { labelSchema } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { repoNameOf } from '@burnwhy/privacy';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { CommandError, EXIT } from '../errors';
import { Checkouts } from '../machine/checkouts';
import type { Folders } from '../machine/folders';
import { faultInPattern, FOLDER } from './pattern-faults';

/** Stands for `*` while a pattern is read as a remote. */
const WILDCARD = '0wildcard0';

/** What `--repo` means: a pattern as it is, or the repository of a remote's URL or a folder. */
export function repoPatternOf(folders: Folders, given: string): string {
  const pattern = FOLDER.test(given) ? repoInFolder(folders, given) : withoutUrl(given.trim());
  const fault = labelSchema.safeParse(pattern).success
    ? faultInPattern(pattern)
    : t('is empty or too long');
  if (fault) throw new CommandError(t('{name} {fault}.', { name: '--repo', fault }), EXIT.usage);
  return pattern;
}

function withoutUrl(text: string): string {
  const name = repoNameOf(text.replaceAll('*', WILDCARD))?.replaceAll(WILDCARD, '*');
  return name ?? text.replace(/\.git$/, '').replace(/\/$/, '/*');
}

function repoInFolder(folders: Folders, folder: string): string {
  // No shell expands the tilde of `--repo=~/shop`.
  const path = resolve(folder.replace(/^~(?=[\\/]|$)/, () => homedir()));
  const checkout = new Checkouts(folders, homedir()).around(path);
  // A mistyped folder must not stand for the checkout around it. A deleted one is remembered.
  if (!existsSync(path) && checkout?.root !== path) {
    throw new CommandError(t('There is no folder {path}.', { path }), EXIT.usage);
  }
  const repo = checkout?.remote ? repoNameOf(checkout.remote) : null;
  if (repo !== null) return repo;
  throw new CommandError(
    t('{folder} is not in a checkout with a remote. Give a pattern such as "github.com/acme/*".', {
      folder,
    }),
    EXIT.usage,
  );
}
