import { DIALECTS, discoverStores, type Machine } from '@burnwhy/normalize';
import { readdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { systemCodeOf } from '../errors';
import type { FurtherHome, FurtherHomes } from '../machine/further-homes';
import { runProgram } from '../machine/programs';
import { movableFolderOf, storesIn } from './agent-folders';

/** This person's other places that hold transcripts, and on which they have not decided yet. */
export function findFurtherHomes(machine: Machine, { homes, declined }: FurtherHomes): FurtherHome[] {
  const decided = new Set([...homes.map(({ path }) => path), ...declined]);
  const read = new Set(
    discoverStores(machine).flatMap(({ sources }) => sources.map(({ path }) => realPathOf(path))),
  );
  return [...secondFolders(machine), ...homesAcrossWsl(machine)]
    .filter(({ path }) => !decided.has(path))
    .filter((home) =>
      storesIn(home).some(({ sources }) => sources.some(({ path }) => !read.has(realPathOf(path)))),
    );
}

/** Folders named like an agent's own, such as `~/.claude-work`. */
function secondFolders({ home, platform }: Machine): FurtherHome[] {
  const names = unlessUnreadable(() => readdirSync(home), []).sort();
  return DIALECTS.flatMap((dialect) => movableFolderOf(dialect) ?? []).flatMap(
    ({ name, variable }) =>
      names
        .filter((other) => other.startsWith(name))
        .map((other) => ({ path: join(home, other), platform, variable })),
  );
}

/** The other system is asked for the home, since the folders beside it are other people's. */
function homesAcrossWsl({ platform, env }: Machine): FurtherHome[] {
  if (platform === 'win32') {
    return runningDistributions()
      .flatMap((name) => lineFrom('wsl.exe', ['-d', name, '--cd', '~', '-e', 'wslpath', '-aw', '.']))
      .map((path) => ({ path: path.replace(/\\$/, ''), platform: 'linux', variable: null }));
  }
  if (!env.WSL_DISTRO_NAME) return [];
  // With /u it answers in UTF-16, whatever its code page.
  return lineFrom('cmd.exe', ['/u', '/d', '/c', 'set USERPROFILE'], 'utf16le')
    .flatMap((line) => lineFrom('wslpath', ['-u', line.slice(line.indexOf('=') + 1)]))
    .map((path) => ({ path, platform: 'win32', variable: null }));
}

/** Asking one that is stopped would start it. */
function runningDistributions(): string[] {
  const { ok, stdout } = runProgram('wsl.exe', ['--list', '--running', '--quiet']);
  const names = stdout.toString(stdout.includes(0) ? 'utf16le' : 'utf8');
  return ok ? (names.match(/\S+/g) ?? []) : [];
}

/** The first line that a program prints, or none if it fails. */
function lineFrom(program: string, args: string[], encoding: BufferEncoding = 'utf8'): string[] {
  const { ok, stdout } = runProgram(program, args);
  const [line] = stdout.toString(encoding).split(/\r?\n/);
  return ok && line ? [line] : [];
}

function realPathOf(path: string): string {
  return unlessUnreadable(() => realpathSync(path), path);
}

function unlessUnreadable<Value>(read: () => Value, fallback: Value): Value {
  try {
    return read();
  } catch (error) {
    if (systemCodeOf(error) === null) throw error;
    return fallback;
  }
}
