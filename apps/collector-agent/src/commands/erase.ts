import { matchesRepo, sentences } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { CommandError, EXIT } from '../errors';
import { ownFolders, type Folders } from '../machine/folders';
import { eraseExcess, excessOf, type Excess } from '../sharing/erasure';
import { knownRepos } from '../sharing/known-repos';
import { repoPatternOf } from '../sharing/repo-pattern';
import type { Terms } from '../sharing/terms';
import { ShippingHeld } from '../shipping/retry';
import { canAsk, confirm } from '../terminal/confirm';
import { print } from '../terminal/output';
import { erasedSummary, excessLines } from '../views/sharing-text';
import { openCourier } from './open-courier';

export async function erase({ repo, yes }: { repo?: string; yes?: boolean }): Promise<void> {
  const folders = ownFolders();
  const pattern = repo === undefined ? null : repoPatternOf(folders, repo);
  const { client, terms } = await openCourier(folders);
  const excess = pattern === null ? excessOf(terms) : namedBy(pattern, folders, terms);
  if (excess.length === 0) {
    print(t('This machine has sent nothing beyond the present levels. Lower one first.'));
    return;
  }
  print(
    t('To erase from {url}, whichever of your devices sent it:', { url: client.url }),
    ...excessLines(excess),
  );
  if (!yes && !canAsk()) throw new CommandError(t('Add --yes to erase it.'), EXIT.usage);
  if (!yes && !(await confirm(t('Erase it?')))) throw new CommandError(t('Nothing was erased.'));
  print(erasedSummary(await eraseExcess(folders, client, terms, excess)));
}

/** Does not rely on what this machine remembers sending, which can be lost. */
function namedBy(pattern: string, folders: Folders, terms: Terms): Excess[] {
  const names = [...terms.holdings, ...knownRepos(folders)].flatMap(({ repo }) => repo ?? []);
  const matching = new Set(names.filter((name) => matchesRepo(pattern, name)));
  if (matching.size === 0 && !pattern.includes('*')) matching.add(pattern);
  return [...matching]
    .map((repo) => ({ repo, level: terms.levelOf(repo) }))
    .filter(({ level }) => level !== 'text');
}

/** After a level was lowered. */
export async function offerErasure(
  folders: Folders,
  { policy }: Terms,
  excess: readonly Excess[],
  isAgreed = false,
): Promise<void> {
  print('', t('The server still holds what was sent before:'), ...excessLines(excess));
  if (
    !isAgreed &&
    !(canAsk() && (await confirm(t('Erase it, whichever of your devices sent it?'))))
  ) {
    print(t('"burnwhy erase" erases it at any time.'));
    return;
  }
  try {
    const { client, terms, destination } = await openCourier(folders);
    if (destination !== policy?.destination) {
      throw new CommandError(
        t('The server is not the one that it was sent to. Nothing was erased.'),
      );
    }
    print(erasedSummary(await eraseExcess(folders, client, terms, excess)));
  } catch (error) {
    if (!(error instanceof ShippingHeld)) throw error;
    throw new CommandError(
      sentences(error.message, t('The level is saved, and "burnwhy erase" erases it at any time.')),
    );
  }
}
