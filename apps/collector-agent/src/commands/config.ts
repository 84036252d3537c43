import { matchesRepo, type SharingLevel } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { isBelow } from '@burnwhy/privacy';
import { CommandError, EXIT } from '../errors';
import { ownFolders, type Folders } from '../machine/folders';
import { excessOf } from '../sharing/erasure';
import { knownRepos, withLevels } from '../sharing/known-repos';
import { repoPatternOf } from '../sharing/repo-pattern';
import { Terms } from '../sharing/terms';
import { changeSharingConfig, readSharingConfig } from '../state/sharing-config';
import { print, printable, printJson, warn } from '../terminal/output';
import { levelTable, teamLimits } from '../views/sharing-text';
import { offerErasure } from './erase';

export interface ChangeOptions {
  repo?: string;
  erase?: boolean;
  keep?: boolean;
}

export function getSharing({ repo, json }: { repo?: string; json?: boolean }): void {
  const folders = ownFolders();
  const terms = Terms.load(folders);
  const pattern = repo === undefined ? null : repoPatternOf(folders, repo);
  const known = knownRepos(folders).filter((one) => covers(pattern, one.repo));
  if (known.length === 0 && pattern !== null && !pattern.includes('*')) {
    known.push({ repo: pattern, transcripts: 0, records: 0 });
  }
  const repos = withLevels(known, terms);
  const { choices, team, config } = terms;
  if (json) {
    printJson({
      level: choices.level,
      patterns: choices.repos,
      paused: config.paused,
      team,
      repos,
    });
    return;
  }
  print(
    t('Your default is {level}.', { level: choices.level }),
    ...choices.repos.map((one) =>
      t('You set {pattern} to {level}.', { pattern: printable(one.pattern), level: one.level }),
    ),
    ...teamLimits(team),
    ...(config.paused ? [t('Shipping is paused.')] : []),
    ...(repos.length > 0 ? ['', ...levelTable(repos)] : []),
  );
}

/** Without a level, it removes the setting. */
export async function setSharing(
  level: SharingLevel | undefined,
  options: ChangeOptions,
): Promise<void> {
  const folders = ownFolders();
  const pattern = options.repo === undefined ? null : repoPatternOf(folders, options.repo);
  const before = Terms.load(folders);
  save(folders, pattern, level);
  const after = Terms.load(folders);

  if (pattern === null) print(t('Your default is now {level}.', { level: after.choices.level }));
  else if (level) print(t('{pattern} is now {level}.', { pattern: printable(pattern), level }));
  else print(t('{pattern} has no level of its own now.', { pattern: printable(pattern) }));
  describeEffect(folders, pattern, before, after);

  // Turning one repository off also withholds unplaced work, which nobody has asked to erase.
  const isConcerned = (repo: string | null): boolean =>
    (pattern !== null && covers(pattern, repo)) ||
    ((pattern === null || repo !== null) && isBelow(after.levelOf(repo), before.levelOf(repo))) ||
    (pattern === null && after.decide(repo).by === 'default');
  const excess = excessOf(after).filter(({ repo }) => isConcerned(repo));
  if (excess.length > 0 && !options.keep) await offerErasure(folders, after, excess, options.erase);
}

function covers(pattern: string | null, repo: string | null): boolean {
  return pattern === null || (repo !== null && matchesRepo(pattern, repo));
}

function save(folders: Folders, pattern: string | null, level: SharingLevel | undefined): void {
  if (pattern === null) {
    changeSharingConfig(folders, () => ({ level }));
    return;
  }
  const { repos } = readSharingConfig(folders);
  const others = repos.filter((one) => one.pattern.toLowerCase() !== pattern.toLowerCase());
  if (!level && others.length === repos.length) {
    throw new CommandError(
      t('No level is set for {pattern}. See "burnwhy config get".', { pattern }),
      EXIT.usage,
    );
  }
  changeSharingConfig(folders, () => ({ repos: level ? [...others, { pattern, level }] : others }));
}

function describeEffect(
  folders: Folders,
  pattern: string | null,
  before: Terms,
  after: Terms,
): void {
  const all = withLevels(knownRepos(folders), after);
  if (pattern !== null && !all.some(({ repo }) => covers(pattern, repo))) {
    warn(
      t('No repository on this machine matches {pattern} yet. "burnwhy config get" lists them.', {
        pattern,
      }),
    );
  }
  const shown = all.filter(
    ({ repo, level }) => covers(pattern, repo) || level !== before.levelOf(repo),
  );
  if (shown.length > 0) print('', ...levelTable(shown));
  const raised = all.filter(({ repo, level }) => isBelow(before.levelOf(repo), level)).length;
  if (raised > 0) {
    print(
      '',
      t(
        'The next sync also sends the history of {raised, plural, one {# repository} other {# repositories}} at the higher level.',
        { raised },
      ),
    );
  }
}
