import { ensure, type Flag, type Totals } from '@burnwhy/contract';
import { sumTotals } from '@burnwhy/costs';
import { SourceReader, type AgentStore, type Cursor } from '@burnwhy/normalize';
import type { AnalysisOptions } from '../history/choose-session';
import { History } from '../history/history';
import type { LocalSession } from '../history/local-sessions';
import { ownFolders } from '../machine/folders';
import { findStores, sourcesOf, type FoundSource } from '../machine/stores';
import { loadRules } from '../rules/load-rules';
import { digestOf, signatureOf } from '../sources/progress';
import { Gists, type Gist } from './gist';
import { RECENT_MS } from './windows';

export interface Question {
  paths: string[];
  /** The agents' own ids of the sessions that are wanted however long they have been quiet. */
  open: string[];
}

export interface Count {
  total: Totals;
  flags: Flag[];
}

/** All that takes the whole of a transcript. */
export interface Answer {
  /** By the source's path. */
  gists: Map<string, Gist[]>;
  /** By the session's key. */
  counts: Map<string, Count>;
  /** What finding it out took. */
  cpuMs: number;
}

/** One source, read from its beginning and then wherever it changes. */
class WholeReading {
  private cursor: Cursor | null = null;
  private signature = '';
  private readonly parts = new Map<string, Gists>();

  gistsOf(found: FoundSource, since: number): Gist[] {
    const signature = digestOf(signatureOf(found));
    try {
      if (signature !== this.signature) this.readOn(found, since);
      this.signature = signature;
    } catch {
      // It is in mid-write, or gone. What was read before stands.
    }
    return [...this.parts.values()].flatMap(({ all }) => all);
  }

  private readOn({ source, store }: FoundSource, since: number): void {
    const reader = new SourceReader(source, store.sources, this.cursor);
    if (!reader.resumed) this.parts.clear();
    // A database's own time says nothing of any one conversation in it.
    const writtenAt = source.kind === 'database' ? 0 : source.modifiedAt;
    for (const { name, unchanged, entries } of reader.parts()) {
      if (unchanged) this.parts.delete(name);
      const gists = ensure(this.parts, name, () => new Gists());
      for (const records of unchanged ?? []) gists.add(records, writtenAt, since);
      for (const records of entries) gists.add(records, writtenAt, since);
      gists.add(reader.unterminated?.records ?? [], writtenAt, since);
    }
    this.cursor = reader.cursor;
  }
}

/** Does the slow part of the board's work, and only what is new of it each time. */
export class Counter {
  private readings = new Map<string, WholeReading>();
  private flags = new Map<string, Flag[]>();

  constructor(private readonly options: AnalysisOptions) {}

  answer(question: Question): Answer {
    const before = process.cpuUsage();
    const stores = findStores();
    const gists = this.gistsIn(stores, question);
    const wanted = new Set([...gists.values()].flat().map(({ id }) => id));
    const counts = this.countsOf(stores, wanted);
    const { user, system } = process.cpuUsage(before);
    return { gists, counts, cpuMs: (user + system) / 1000 };
  }

  private gistsIn(stores: readonly AgentStore[], { paths, open }: Question): Answer['gists'] {
    const since = Date.now() - RECENT_MS;
    const isWanted = ({ lastAt, sessionId }: Gist): boolean =>
      lastAt >= since || open.includes(sessionId);
    const [asked, known] = [new Set(paths), this.readings];
    this.readings = new Map();
    return new Map(
      sourcesOf(stores)
        .filter(({ source }) => asked.has(source.path))
        .map((found) => {
          const { path } = found.source;
          const reading = known.get(path) ?? new WholeReading();
          this.readings.set(path, reading);
          return [path, reading.gistsOf(found, since).filter(isWanted)];
        }),
    );
  }

  /** Over all history, since a fork does not pay for what its origin did. */
  private countsOf(stores: readonly AgentStore[], wanted: ReadonlySet<string>): Answer['counts'] {
    if (wanted.size === 0) return new Map<string, Count>();
    const folders = ownFolders();
    const rules = loadRules(folders, this.options.config);
    const history = new History(folders, stores, { rules, quiet: true });
    const known = this.flags;
    this.flags = new Map();
    const countOf = (local: LocalSession): Count => {
      const total = sumTotals(history.usageOf(local));
      const stamp = digestOf([local.session.key, local.sources.map(signatureOf), total, rules]);
      const flags = known.get(stamp) ?? history.analyse(local).flags;
      this.flags.set(stamp, flags);
      return { total, flags };
    };
    return new Map(
      history.sessions
        .filter(({ session }) => wanted.has(session.key))
        .map((local) => [local.session.key, countOf(local)]),
    );
  }
}
