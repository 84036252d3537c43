import { maxBy } from '@burnwhy/contract';
import { readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';

// Git's files are read directly: running git would cost a process per directory, and would
// obey whatever the repository's own configuration tells it to run.

const PERSONAL_CONFIGS = ['.gitconfig', '.config/git/config'];

/** Such as `gh:acme/shop`, which names no real host. */
const SHORTHAND = /^(?!https?:)(?:[\w-]+:\/\/)?(?:[\w.-]+@)?[\w-]+[:/](?!\/)/;

/** The checkout rooted exactly here, or null. Its `remote` is null when it has none. */
export function checkoutAt(directory: string, home: string): { remote: string | null } | null {
  const file = configFileOf(directory);
  const config = file === null ? null : readText(file);
  if (config === null) return null;
  const remote = remoteIn(config);
  // A rewritten host is a mirror or another way in, and the repository keeps its usual name.
  if (remote === null || !SHORTHAND.test(remote)) return { remote };
  const personal = PERSONAL_CONFIGS.flatMap((name) => readText(join(home, name)) ?? []);
  return { remote: expanded(remote, [config, ...personal].join('\n')) };
}

/** The checkout's remote is no newer than this. */
export function configuredAt(directory: string): number {
  const file = configFileOf(directory);
  const stats = file === null ? undefined : statSync(file, { throwIfNoEntry: false });
  return Math.floor(stats?.mtimeMs ?? Date.now());
}

/** The checkout that a worktree was made from. Any other checkout is its own. */
export function mainCheckoutOf(directory: string): string {
  const file = configFileOf(directory);
  return file !== null && basename(dirname(file)) === '.git' ? dirname(dirname(file)) : directory;
}

function configFileOf(directory: string): string | null {
  const gitDirectory = gitDirectoryOf(directory);
  if (gitDirectory === null) return null;
  // A linked worktree keeps its configuration with the main checkout.
  const common = readText(join(gitDirectory, 'commondir'))?.trim() ?? '.';
  return resolve(gitDirectory, common, 'config');
}

function gitDirectoryOf(directory: string): string | null {
  const dotGit = join(directory, '.git');
  try {
    const stats = statSync(dotGit, { throwIfNoEntry: false });
    if (!stats?.isFile()) return stats?.isDirectory() ? dotGit : null;
  } catch {
    return null;
  }
  const pointer = /^gitdir:(.+)/.exec(readText(dotGit) ?? '')?.[1];
  return pointer ? resolve(directory, pointer.trim()) : null;
}

/** The values of a key in sections such as `[remote "origin"]`, each after its section's name. */
function settingsIn(config: string, section: string, key: string): [string, string][] {
  const heading = new RegExp(String.raw`^\[${section}\s+"(.+)"\]`, 'i');
  const setting = new RegExp(String.raw`^${key}\s*=\s*(?:"([^"]+)"|([^\s;#]+))`, 'i');
  const found: [string, string][] = [];
  let name: string | undefined;
  for (const line of config.split('\n').map((text) => text.trim())) {
    if (line.startsWith('[')) name = heading.exec(line)?.[1];
    const [, quoted, bare] = setting.exec(line) ?? [];
    const value = quoted ?? bare;
    if (name !== undefined && value !== undefined) found.push([name, value]);
  }
  return found;
}

/** The URL of `origin`, else of `upstream`, else of the first remote. */
function remoteIn(config: string): string | null {
  const remotes = settingsIn(config, 'remote', 'url');
  const named = (wanted: string): [string, string] | undefined =>
    remotes.find(([name]) => name === wanted);
  return (named('origin') ?? named('upstream') ?? remotes[0])?.[1] ?? null;
}

/** As in git, the longest `insteadOf` that fits counts. */
function expanded(remote: string, config: string): string {
  const fitting = settingsIn(config, 'url', 'insteadOf').filter(([, short]) =>
    remote.startsWith(short),
  );
  const [full = '', short = ''] = maxBy(fitting, ([, { length }]) => length) ?? [];
  return full + remote.slice(short.length);
}

function readText(path: string): string | null {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return null;
  }
}
