import { listed, maxBy, rankNames, UNKNOWN_MODEL } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { AgentStore } from '@burnwhy/normalize';
import { History } from '../history/history';
import { hookStateOf } from '../hooks/installation';
import { findStores } from '../machine/stores';
import { faultsOf } from '../sources/faults';
import { clockOf } from '../terminal/format';
import { type AgentFindings, agentChecks } from './agent-checks';
import type { Section } from './section';

function findingsOf(store: AgentStore, history: History): AgentFindings {
  const { dialect, sources } = store;
  const kinds = new Map(sources.map(({ path, kind }) => [path, kind]));
  const read = history.progress.filter(({ path }) => kinds.has(path));
  const sessions = history.sessions.filter(({ session }) => session.agent === dialect.id);
  const latest = maxBy(sessions, ({ lastRequestAt }) => lastRequestAt);
  const unpriced = sessions
    .flatMap((local) => history.usageOf(local))
    .filter(({ unpricedRequests }) => unpricedRequests > 0)
    .map(({ model, unpricedRequests }) => ({
      name: model ?? UNKNOWN_MODEL,
      count: unpricedRequests,
    }));
  return {
    dialect,
    stores: rankNames(sources.map(({ format }) => ({ name: format, count: 1 }))),
    sessions: sessions.length,
    lastActive: latest && clockOf(history.timeZone)(latest.lastRequestAt),
    hook: hookStateOf(dialect),
    // As on the server, each conversation of a database is judged alone.
    tallies: read.flatMap(({ path, tally, resume }) =>
      kinds.get(path) === 'database' && resume ? Object.values(resume.sharer.tallies) : tally,
    ),
    faults: faultsOf([store], read),
    unpricedModels: rankNames(unpriced),
  };
}

/** A section for each agent that is found, and one for all the others. */
export function agentSections(): Section[] {
  const stores = findStores();
  const found = stores.filter(({ sources, unreadable }) => sources.length + unreadable.length > 0);
  const absent = stores.filter((store) => !found.includes(store) && !store.dialect.unlisted);
  let history: History | undefined;

  const sections = found.map((store): Section => ({
    id: store.dialect.id,
    title: store.dialect.name,
    check: (folders) =>
      agentChecks(findingsOf(store, (history ??= new History(folders, stores, { quiet: true })))),
  }));
  if (absent.length === 0) return sections;

  const names = listed(absent.map(({ dialect }) => dialect.name));
  const message = t('{names}. "burnwhy status --json" says where it looked.', { names });
  const outcome = found.length > 0 ? 'note' : 'warning';
  return [
    ...sections,
    { id: 'absent', title: t('Not found'), check: () => [{ outcome, message }] },
  ];
}
