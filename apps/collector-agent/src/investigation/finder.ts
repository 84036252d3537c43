import { listed } from '@burnwhy/contract';
import { language, t } from '@burnwhy/messages';
import { DIALECTS, type AgentStore } from '@burnwhy/normalize';
import { repoNameOf } from '@burnwhy/privacy';
import { contains, type Query } from '@burnwhy/sessions';
import { CommandError, EXIT } from '../errors';
import type { AnalysisOptions } from '../history/choose-session';
import { History } from '../history/history';
import { settingsOf, type Settings } from '../history/settings';
import type { Checkouts } from '../machine/checkouts';
import { ownFolders } from '../machine/folders';
import { optimiseLater } from '../machine/late-optimising';
import { findStores, sourcesOf } from '../machine/stores';
import { loadRules } from '../rules/load-rules';
import { faultsOf, type SourceFaults } from '../sources/faults';
import type { Job, Task } from '../threads/messages';
import { bytesOf, helpersFor, ThreadPool } from '../threads/thread-pool';
import { warnOfSkipped } from '../views/shipping-wording';
import { candidatesIn, type Candidate, type Sieve } from './candidates';
import { FamilyReader, type Harvest } from './family-reader';
import type { Findings, Found } from './found';
import type { PortableQuest, Quest } from './quests';

/** Starting a thread costs about as much as reading half of this for its messages. */
const BYTES_PER_THREAD = 24_000_000;
/** Threads need all candidates listed, which a search that its limit ends early need never do. */
const BYTES_BEFORE_LISTING = 64_000_000;

/** Looks through all local transcripts, and parses only those whose bytes can fit the query. */
export class Finder {
  readonly settings: Settings;
  private readonly folders = ownFolders();

  constructor(
    { config, timezone }: AnalysisOptions,
    readonly stores: readonly AgentStore[] = findStores(),
    /** The stores lie outside the agents' folders. */
    private readonly isStray = false,
  ) {
    this.settings = settingsOf(this.folders, timezone, loadRules(this.folders, config));
  }

  find<Item>(quest: Quest<Item>, limit = Infinity): Findings<Item> {
    optimiseLater();
    const { query } = quest;
    const stores = this.storesFor(query);
    const reader = new FamilyReader(this.folders, quest, this.settings);
    const admits = this.repoSieve(query, reader.context.checkouts);
    const candidates = candidatesIn(sourcesOf(stores), { query, admits, limit });
    const sessions: Found<Item>[] = [];
    const read: SourceFaults[] = [];

    const isEnough = ({ latest }: Candidate): boolean =>
      sessions.length > limit &&
      sessions.filter(({ lastActiveAt }) => lastActiveAt >= latest).length >= limit;
    const keep = (harvest: Harvest<unknown>): void => {
      for (const found of harvest.sessions) sessions.push(found as Found<Item>);
      read.push(...harvest.read);
    };

    let bytes = 0;
    for (const candidate of candidates) {
      if (isEnough(candidate)) break;
      bytes += bytesOf(candidate);
      if (limit !== Infinity && !candidate.isSieveDone && bytes <= BYTES_BEFORE_LISTING) {
        keep(reader.read(candidate));
        continue;
      }
      const rest = [candidate, ...candidates];
      let taken = 0;
      for (const harvest of this.onThreads(rest, quest, reader)) {
        keep(harvest);
        const next = rest[++taken];
        if (next && isEnough(next)) break;
      }
    }

    warnOfSkipped(faultsOf(stores, read));
    sessions.sort((left, right) => right.lastActiveAt - left.lastActiveAt);
    return { sessions: sessions.slice(0, limit), more: sessions.length > limit };
  }

  private onThreads(
    tasks: readonly Task[],
    { seeks, query }: PortableQuest,
    reader: FamilyReader,
  ): Iterable<Harvest<unknown>> {
    const { timeZone, rules } = this.settings;
    const { folders } = this;
    const job: Job = {
      kind: 'search',
      folders,
      quest: { seeks, query },
      timeZone,
      rules,
      language: language(),
    };
    return new ThreadPool(tasks, job, helpersFor(tasks, BYTES_PER_THREAD)).results({
      checkouts: reader.context.checkouts,
      doHere: (task) => reader.read(task),
      adopt: (json) => JSON.parse(json) as Harvest<unknown>,
    });
  }

  /** A repository's name need not be in the bytes, so the usage index is asked. */
  private repoSieve({ filters: { repo } }: Query, checkouts: Checkouts): Sieve['admits'] {
    if (repo.length === 0) return () => true;
    let indexed: Set<string> | undefined;
    return ({ source }, directory) => {
      // Its checkout may have been cloned or renamed since it was indexed.
      const remote = directory === null ? null : checkouts.around(directory)?.remote;
      if (contains(repo, [remote ? repoNameOf(remote) : null])) return true;
      return (indexed ??= this.pathsIn(repo)).has(source.path);
    };
  }

  private pathsIn(repos: readonly string[]): Set<string> {
    const options = { timeZone: this.settings.timeZone, quiet: true, isStray: this.isStray };
    return new Set(
      new History(this.folders, this.stores, options).sessions
        .filter(({ session }) => contains(repos, [session.repo ?? null]))
        .flatMap(({ sources }) => sources.map(({ source }) => source.path)),
    );
  }

  private storesFor({ filters: { agent } }: Query): AgentStore[] {
    const ids: string[] = DIALECTS.map(({ id }) => id);
    const unknown = agent.find((id) => !ids.includes(id));
    if (unknown !== undefined) {
      throw new CommandError(
        t('agent:{unknown} is not known. agent: takes {ids}.', { unknown, ids: listed(ids) }),
        EXIT.usage,
      );
    }
    return this.stores.filter(({ dialect }) => agent.length === 0 || agent.includes(dialect.id));
  }
}
