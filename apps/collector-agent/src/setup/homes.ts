import { listed } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { DIALECTS } from '@burnwhy/normalize';
import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { CommandError, EXIT } from '../errors';
import { ownFolders } from '../machine/folders';
import {
  addFurtherHome,
  declineFurtherHome,
  readFurtherHomes,
  type FurtherHome,
} from '../machine/further-homes';
import { print, printable, printJson } from '../terminal/output';
import { transcriptCount } from '../views/counts';
import { movableFolderOf, storesIn } from './agent-folders';

/** Such as `/home/ada/.claude-work (Claude Code: 12 transcripts)`. */
export function describeHome(home: FurtherHome): string {
  const held = storesIn(home).map(
    ({ dialect, sources }) => `${dialect.name}: ${transcriptCount(sources.length)}`,
  );
  return `${printable(home.path)} (${held.join('; ') || t('no transcripts')})`;
}

export function listHomes({ json }: { json?: boolean }): void {
  const { homes, declined } = readFurtherHomes(ownFolders());
  if (json) printJson({ homes, declined });
  else if (homes.length === 0) print(t('Only your own home is read.'));
  else
    print(
      t('These are read besides your own home:'),
      ...homes.map((one) => `  ${describeHome(one)}`),
    );
}

function agentFolder(path: string, variable: string): FurtherHome {
  return { path, platform: process.platform, variable };
}

/** A whole home, unless it holds no transcripts as one and does as the folder of a single agent. */
function recognised(path: string): FurtherHome {
  const whole = { path, platform: platformOf(path), variable: null };
  const holdsSome = (home: FurtherHome): boolean => storesIn(home).length > 0;
  const known = readFurtherHomes(ownFolders()).homes.filter((home) => home.path === path);
  const [only, ...others] = DIALECTS.flatMap((dialect) => movableFolderOf(dialect) ?? [])
    .map(({ variable }) => agentFolder(path, variable))
    .filter(holdsSome);
  return [whole, ...known].find(holdsSome) ?? (others.length === 0 ? only : undefined) ?? whole;
}

export function addHome(folder: string, { agent }: { agent?: string }): void {
  const path = resolve(folder);
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    throw new CommandError(t('{path} is not a folder.', { path }), EXIT.usage);
  }
  const home = agent ? agentFolder(path, variableOf(agent)) : recognised(path);
  addFurtherHome(ownFolders(), home);
  print(t('Now also reading {described}.', { described: describeHome(home) }));
  if (!agent && storesIn(home).length === 0) {
    print(t("If that is one agent's folder and not a whole home, add it again with --agent."));
  }
}

export function removeHome(folder: string): void {
  const path = resolve(folder);
  const folders = ownFolders();
  const isRead = readFurtherHomes(folders).homes.some((home) => home.path === path);
  if (!isRead && !existsSync(path)) {
    throw new CommandError(
      t('{path} is not a further home. See "burnwhy homes list".', { path }),
      EXIT.usage,
    );
  }
  declineFurtherHome(folders, path);
  print(
    t('{path} is not among your further homes now, and "burnwhy setup" will not add it.', {
      path: printable(path),
    }),
    ...(isRead ? [t('What was sent from it stays on the server.')] : []),
  );
}

function variableOf(agent: string): string {
  const movable = new Map(
    DIALECTS.flatMap((dialect) => {
      const folder = movableFolderOf(dialect);
      return folder ? [[dialect.id, folder.variable] as const] : [];
    }),
  );
  const variable = movable.get(agent);
  if (variable !== undefined) return variable;
  throw new CommandError(
    t('--agent takes only {ids}.', { ids: listed([...movable.keys()]) }),
    EXIT.usage,
  );
}

/** Editors keep their data in another place on each system. */
function platformOf(home: string): string {
  if (existsSync(join(home, 'AppData'))) return 'win32';
  return existsSync(join(home, 'Library/Application Support')) ? 'darwin' : 'linux';
}
