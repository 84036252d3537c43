import { posix, win32 } from 'node:path';

// A path's own shape says whether it is POSIX or Windows. The platform we run on does not: a
// transcript can come from WSL, a container or another machine.

const MAX_PATH_CHARS = 4096;
const WINDOWS_ROOT = /^(?:[a-z]:[\\/]|\\\\[^\\/]+[\\/]+[^\\/])/i;
/** Starts that only look relative: `~name`, `\folder`, `C:file`, a URL or a variable. */
const ELSEWHERE = /^(?:[~\\]|[a-z][a-z\d+-]*:|\$\{?[a-z_]\w*\}?[\\/]|%\w+%)/i;
const HOME_PREFIX = /^~(?=[\\/]|$)/;

function isWindows(path: string): boolean {
  return WINDOWS_ROOT.test(path);
}

/** The absolute, normalised form of a path; null when it is relative to an unknown directory. */
export function resolvePath(path: string, directory: string | null, home: string): string | null {
  // Text of several lines is content that has strayed into a path's field.
  if (path.length > MAX_PATH_CHARS || /[\0\n]/.test(path)) return null;
  let full = path.replace(HOME_PREFIX, () => home).replace(/^\\\\\?\\(?=[a-z]:)/i, '');
  // Git Bash writes `C:\work` as `/c/work`.
  if (directory !== null && isWindows(directory)) full = full.replace(/^\/([a-z])\//i, '$1:/');

  if (!isWindows(full) && !full.startsWith('/')) {
    if (directory === null || ELSEWHERE.test(full)) return null;
    full = `${directory}/${full}`;
  }
  if (full.length > MAX_PATH_CHARS) return null;
  // Given an absolute path, `resolve` consults neither the process nor the disk.
  return isWindows(full) ? win32.resolve(full) : posix.resolve(full);
}

/** One spelling for a resolved path: Windows ignores case and the direction of slashes. */
export function comparable(path: string): string {
  return isWindows(path) ? path.replaceAll('\\', '/').toLowerCase() : path;
}

export function parentOf(path: string): string {
  return isWindows(path) ? win32.dirname(path) : posix.dirname(path);
}

/** The nearest first. */
export function foldersAbove(path: string): string[] {
  const parent = parentOf(path);
  return parent === path ? [] : [parent, ...foldersAbove(parent)];
}

/** On a network host other than that of `base`. Both are resolved. */
export function isOnAnotherHost(path: string, base: string | null): boolean {
  const hostOf = (one: string): string | undefined => /^\\\\[^\\]+/.exec(one)?.[0].toLowerCase();
  const host = hostOf(path);
  return host !== undefined && host !== hostOf(base ?? '');
}

/** A resolved path from `root` down, with forward slashes. Null when it lies elsewhere. */
export function pathWithin(root: string, path: string): string | null {
  const rootParts = partsOf(comparable(root));
  const pathParts = partsOf(comparable(path));
  if (!rootParts.every((part, index) => part === pathParts[index])) return null;
  return partsOf(isWindows(path) ? path.replaceAll('\\', '/') : path)
    .slice(rootParts.length)
    .join('/');
}

function partsOf(path: string): string[] {
  return path.split('/').filter((part) => part !== '');
}
