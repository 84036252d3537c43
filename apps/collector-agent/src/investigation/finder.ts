import { listed, type Totals } from '@burnwhy/contract';
import { DIALECTS, type AgentStore } from '@burnwhy/normalize';
import type { Query, SessionView } from '@burnwhy/sessions';
import { openingOf } from '@burnwhy/sessions';
import { CommandError, EXIT } from '../errors';
import type { AnalysisOptions } from '../history/choose-session';
import { localSessions } from '../history/local-sessions';
import { settingsOf, type Settings } from '../history/settings';
import { ownFolders } from '../machine/folders';
import { findStores, sourcesOf, type FoundSource } from '../machine/stores';
import { loadRules } from '../rules/load-rules';
import { faultsOf } from '../sources/faults';
import type { Progress } from '../sources/progress';
import { warnOfSkipped } from '../views/shipping-wording';
import { Families } from './families';
import { needlesOf } from './needles';
import { mayHold } from './scan';
import { textContext, Transcripts } from './transcripts';

export interface Found<Item> extends Pick<
  SessionView,
  'sessionId' | 'agent' | 'repo' | 'branch' | 'lastActiveAt'
> {
  /** Its key, by which the viewer knows it. */
  id: string;
  opening: string | null;
  total: Totals;
  items: Item[];
}

export function foundIn<Item>(id: string, view: SessionView, items: Item[]): Found<Item> {
  const { sessionId, agent, repo, branch, lastActiveAt, total } = view;
  return {
    id,
    sessionId,
    agent,
    repo,
    branch,
    lastActiveAt,
    opening: openingOf(view),
    total,
    items,
  };
}

/** What is looked for. */
export interface Quest<Item> {
  /** No session that it rules out has an item. */
  query: Query;
  pick: (view: SessionView, settings: Settings) => Item[];
}

export interface Findings<Item> {
  /** The most recent first. */
  sessions: Found<Item>[];
  /** The limit ended the search, so older sessions may fit too. */
  more: boolean;
}

/** Looks through all local transcripts, and parses only those whose bytes can fit the query. */
export class Finder {
  readonly settings: Settings;
  private readonly folders = ownFolders();

  constructor(
    { config, timezone }: AnalysisOptions,
    readonly stores: readonly AgentStore[] = findStores(),
  ) {
    this.settings = settingsOf(this.folders, timezone, loadRules(this.folders, config));
  }

  find<Item>({ query, pick }: Quest<Item>, limit = Infinity): Findings<Item> {
    const stores = this.storesFor(query);
    const sources = sourcesOf(stores);
    const families = new Families(sources);
    const context = textContext(this.folders, this.settings);
    const needles = needlesOf(query);
    const seen = new Set<FoundSource>();
    const progress: Progress[] = [];
    const sessions: Found<Item>[] = [];

    for (const found of sources) {
      // Sources come newest first, and none holds anything later than its own last change.
      if (sessions.length > limit) {
        const later = sessions.filter(
          ({ lastActiveAt }) => lastActiveAt >= found.source.modifiedAt,
        );
        if (later.length >= limit) break;
      }
      if (seen.has(found) || !mayHold(found.source, needles)) continue;
      const { members, creditors } = families.of(found);
      const transcripts = new Transcripts([...members, ...creditors], context);
      const own = new Set(members);
      for (const read of transcripts.read.slice(0, members.length)) {
        seen.add(read.found);
        progress.push(read.cached.progress);
      }
      for (const local of localSessions(transcripts.read)) {
        if (!local.sources.some((source) => own.has(source))) continue;
        const view = transcripts.viewOf(local, this.settings);
        const items = pick(view, this.settings);
        if (items.length > 0) sessions.push(foundIn(local.session.key, view, items));
      }
    }

    warnOfSkipped(faultsOf(stores, progress));
    sessions.sort((left, right) => right.lastActiveAt - left.lastActiveAt);
    return { sessions: sessions.slice(0, limit), more: sessions.length > limit };
  }

  private storesFor({ filters: { agent } }: Query): AgentStore[] {
    const ids: string[] = DIALECTS.map(({ id }) => id);
    const unknown = agent.find((id) => !ids.includes(id));
    if (unknown !== undefined) {
      throw new CommandError(
        `agent:${unknown} is not known. agent: takes ${listed(ids)}.`,
        EXIT.usage,
      );
    }
    return this.stores.filter(({ dialect }) => agent.length === 0 || agent.includes(dialect.id));
  }
}
