import { DIALECTS, discoverStores, type Machine } from '@burnwhy/normalize';
import { readdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { systemCodeOf } from '../errors';
import type { FurtherHome, FurtherHomes } from '../machine/further-homes';
import { runProgram } from '../machine/programs';
import { movableFolderOf, storesIn } from './agent-folders';

/** This person's other places that hold transcripts, and on which they have not decided yet. */
export function findFurtherHomes(
  machine: Machine,
  { homes, declined }: FurtherHomes,
): FurtherHome[] {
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
  /** The lines that a program prints, or none if it fails. Windows' own may answer in UTF-16. */
  function ask(program: string, ...args: string[]): string[] {
    const { ok, stdout } = runProgram(program, args, env);
    const text = stdout.toString(stdout.includes(0) ? 'utf16le' : 'utf8');
    return ok ? (text.match(/\S[^\r\n]*/g) ?? []) : [];
  }

  if (platform === 'win32') {
    // Asking one that is stopped would start it.
    return ask('wsl.exe', '--list', '--running', '--quiet')
      .flatMap((name) => ask('wsl.exe', '-d', name, '--cd', '~', '-e', 'wslpath', '-aw', '.'))
      .map((path) => ({ path: path.replace(/\\$/, ''), platform: 'linux', variable: null }));
  }
  if (!env.WSL_DISTRO_NAME) return [];
  // With /u it answers in UTF-16, whatever its code page.
  return ask('cmd.exe', '/u', '/d', '/c', 'set USERPROFILE')
    .flatMap((line) => /^USERPROFILE=(.+)/i.exec(line)?.[1] ?? [])
    .flatMap((path) => ask('wslpath', '-u', path))
    .map((path) => ({ path, platform: 'win32', variable: null }));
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
