import { t } from '@burnwhy/messages';
import { storeAt } from '@burnwhy/normalize';
import { realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { CommandError, EXIT } from '../errors';
import { ownFolders } from '../machine/folders';
import { findStores, sourcesOf } from '../machine/stores';
import { loadRules } from '../rules/load-rules';
import { History } from './history';
import type { LocalSession } from './local-sessions';

const MAX_LISTED_MATCHES = 5;

/** What every command that analyses sessions accepts. */
export interface AnalysisOptions {
  config?: string;
  timezone?: string;
}

export function openHistory(
  { config, timezone }: AnalysisOptions,
  stores = findStores(),
  isStray = false,
): History {
  const folders = ownFolders();
  const rules = loadRules(folders, config);
  return new History(folders, stores, { timeZone: timezone, rules, isStray });
}

/** The session that a transcript's path or the start of an id names; else the most recent. */
export function chooseSession(
  name: string | undefined,
  options: AnalysisOptions,
): { history: History; chosen: LocalSession } {
  if (name !== undefined && statSync(name, { throwIfNoEntry: false })?.isFile()) {
    return sessionInFile(resolve(name), options);
  }
  const history = openHistory(options);
  const [latest] = history.sessions;
  if (name !== undefined) return { history, chosen: sessionWithId(history.sessions, name) };
  if (latest) return { history, chosen: latest };
  throw new CommandError(t('No sessions were found. "burnwhy status" shows where it looked.'));
}

function sessionInFile(
  path: string,
  options: AnalysisOptions,
): { history: History; chosen: LocalSession } {
  // Among the agents' own files, a fork can be told from its origin. Elsewhere it stands alone.
  const stores = findStores();
  const real = realpathSync(path);
  const { size } = statSync(real);
  // Only a log's size is that of its file alone.
  const known = sourcesOf(stores).find(
    ({ source }) =>
      (source.kind !== 'log' || source.size === size) && realpathSync(source.path) === real,
  );
  const history = openHistory(options, known ? stores : [storeAt(path)], !known);
  const chosen = history.sessions.find(({ sources }) =>
    sources.some(({ source }) => source.path === (known?.source.path ?? path)),
  );
  if (chosen) return { history, chosen };
  throw new CommandError(t('{path} holds no session of a supported agent.', { path }), EXIT.usage);
}

function sessionWithId(sessions: LocalSession[], prefix: string): LocalSession {
  const attempts: ((local: LocalSession) => boolean)[] = [
    ({ session }) => session.nativeId === prefix,
    ({ session }) => session.nativeId.startsWith(prefix),
    ({ threads }) => threads.some((thread) => thread.startsWith(prefix)),
  ];
  const matches = attempts.map((fits) => sessions.filter(fits)).find(({ length }) => length > 0);
  const [only, ...others] = prefix === '' ? [] : (matches ?? []);
  if (!only) {
    throw new CommandError(
      t('"{prefix}" is neither a file nor the start of a session\'s id. See "burnwhy list".', {
        prefix,
      }),
      EXIT.usage,
    );
  }
  if (others.length === 0) return only;
  const ids = [only, ...others].slice(0, MAX_LISTED_MATCHES).map(({ session }) => session.nativeId);
  throw new CommandError(
    t('"{prefix}" fits {count} sessions, such as {ids}. Give more of the id.', {
      prefix,
      count: others.length + 1,
      ids: ids.join(', '),
    }),
    EXIT.usage,
  );
}
