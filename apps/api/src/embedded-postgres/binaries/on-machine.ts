import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { delimiter, dirname, isAbsolute, join } from 'node:path';

/** Packages that keep PostgreSQL off the PATH, in one folder per version. */
const VERSIONED_INSTALLS = [
  { parent: '/usr/lib/postgresql', name: /^\d+$/ },
  { parent: '/usr', name: /^pgsql-\d+$/ },
  { parent: '/opt/homebrew/opt', name: /^postgresql(@\d+)?$/ },
  { parent: '/usr/local/opt', name: /^postgresql(@\d+)?$/ },
  { parent: '/Applications/Postgres.app/Contents/Versions', name: /^\d+$/ },
];

export function programIn(directory: string, name: string): string {
  return join(directory, process.platform === 'win32' ? `${name}.exe` : name);
}

export function programsOnPath(name: string): string[] {
  const directories = (process.env.PATH ?? '')
    .split(delimiter)
    .filter((entry) => isAbsolute(entry));
  return directories.map((directory) => programIn(directory, name)).filter(existsSync);
}

/** Folders that may hold PostgreSQL's programs: those on the PATH, then the newest first. */
export function machineBinDirs(): string[] {
  const onPath = programsOnPath('pg_ctl').map((program) => dirname(realpathSync(program)));
  const versioned = VERSIONED_INSTALLS.filter(({ parent }) => existsSync(parent)).flatMap(
    ({ parent, name }) =>
      readdirSync(parent)
        .filter((entry) => name.test(entry))
        .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
        .map((entry) => join(parent, entry, 'bin')),
  );
  return [...new Set([...onPath, ...versioned])];
}
