import { readdirSync, readFileSync, realpathSync, statSync, type Dirent } from 'node:fs';
import { join, relative, sep } from 'node:path';
import picomatch from 'picomatch';
import type { InstructionGap } from '../../schemas/instructions';

/** Several times any model's context: no agent could load such a file. */
const MAX_FILE_BYTES = 16 * 1024 * 1024;
const MAX_FOLDERS = 5000;

const NEVER_SEARCHED = /^(?:node_modules|\.git)$/;
/** Hidden, installed or generated. In an agent's own folder these are ordinary names. */
const NOT_SOURCE =
  /^(?:\..*|node_modules|vendor|venv|site-packages|__pycache__|Pods|dist|build|out|target|coverage)$/;
const ABSENT = new Set(['ENOENT', 'ENOTDIR', 'ENAMETOOLONG', 'ERR_INVALID_ARG_VALUE']);

export interface DiskFile {
  path: string;
  /** The same for every link to the file. */
  identity: string;
  bytes: Buffer;
  modifiedAt: number;
}

/** Bounded access to files that anyone may have put in a repository. It notes faults and goes on. */
export class Disk {
  constructor(private readonly note: (gap: InstructionGap) => void) {}

  /** Null unless it is a regular file: a pipe or a device would never end. */
  read(path: string): DiskFile | null {
    return this.attempt(path, () => {
      const stats = statSync(path, { throwIfNoEntry: false });
      if (!stats?.isFile()) return null;
      if (stats.size > MAX_FILE_BYTES) throw new Error('it is larger than 16 MiB');
      const identity = realpathSync.native(path);
      // The kernel's pseudo-files claim to be empty, and reading one can block.
      const bytes = stats.size === 0 ? Buffer.alloc(0) : readFileSync(path);
      return { path, identity, bytes, modifiedAt: stats.mtimeMs };
    });
  }

  /** The paths that a path or a glob may mean, in a fixed order. Links to folders are followed. */
  expand(folder: string, pattern: string): string[] {
    const { isGlob, base, glob } = picomatch.scan(pattern);
    if (!isGlob) return [join(folder, pattern)];
    const start = join(folder, base);
    const depth = glob.includes('**') ? Infinity : glob.split('/').length - 1;
    const enters = (entry: Dirent): boolean => !entry.isFile() && !NEVER_SEARCHED.test(entry.name);
    const matches = picomatch(glob);
    return [...this.walk(start, depth, enters)]
      .flatMap(([path, entries]) => entries.map(({ name }) => join(path, name)))
      .filter((path) => matches(relative(start, path).replaceAll(sep, '/')));
  }

  /** The folders of a project's own source, nearest first. Links could lead out of it. */
  foldersBelow(directory: string): string[] {
    const enters = (entry: Dirent): boolean => entry.isDirectory() && !NOT_SOURCE.test(entry.name);
    return Array.from(this.walk(directory, Infinity, enters), ([path]) => path).slice(1);
  }

  private *walk(
    start: string,
    maxDepth: number,
    enters: (entry: Dirent) => boolean,
  ): Generator<[string, Dirent[]]> {
    const visited = new Set<string>();
    const queue = [{ path: start, depth: 0 }];
    for (const { path, depth } of queue) {
      const identity = this.attempt(path, () => realpathSync.native(path));
      if (identity === null || visited.has(identity)) continue;
      if (visited.size === MAX_FOLDERS) {
        this.note({ kind: 'search-stopped', path: start });
        return;
      }
      visited.add(identity);
      const entries = this.attempt(path, () => readdirSync(path, { withFileTypes: true })) ?? [];
      entries.sort((left, right) => (left.name < right.name ? -1 : 1));
      yield [path, entries];
      for (const { name } of depth < maxDepth ? entries.filter(enters) : []) {
        queue.push({ path: join(path, name), depth: depth + 1 });
      }
    }
  }

  private attempt<Value>(path: string, act: () => Value): Value | null {
    try {
      return act();
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (!ABSENT.has(code ?? '')) this.note({ kind: 'unreadable', path, reason: code ?? message });
      return null;
    }
  }
}
