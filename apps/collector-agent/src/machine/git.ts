import { readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';

// Git's files are read directly: running git would cost a process per directory, and would
// obey whatever the repository's own configuration tells it to run.

/** The checkout rooted exactly here, or null. Its `remote` is null when it has none. */
export function checkoutAt(directory: string): { remote: string | null } | null {
  const file = configFileOf(directory);
  const config = file === null ? null : readText(file);
  return config === null ? null : { remote: remoteIn(config) };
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

/** The URL of `origin`, else of `upstream`, else of the first remote. */
function remoteIn(config: string): string | null {
  const urls = new Map<string, string>();
  let remote: string | undefined;
  for (const line of config.split('\n').map((text) => text.trim())) {
    if (line.startsWith('[')) remote = /^\[remote\s+"(.+)"\]/i.exec(line)?.[1];
    const [, quoted, bare] = /^url\s*=\s*(?:"([^"]+)"|([^\s;#]+))/i.exec(line) ?? [];
    const url = quoted ?? bare;
    if (remote !== undefined && url !== undefined && !urls.has(remote)) urls.set(remote, url);
  }
  return urls.get('origin') ?? urls.get('upstream') ?? [...urls.values()][0] ?? null;
}

function readText(path: string): string | null {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return null;
  }
}
