import type { Calendar, RequestRecord, RuleConfig, SharedRecord } from '@burnwhy/contract';
import type { PriceBook, UsageFact } from '@burnwhy/costs';
import { analyseSession, type SessionAnalysis } from '@burnwhy/detectors';
import type { AgentStore } from '@burnwhy/normalize';
import type { Folders } from '../machine/folders';
import { sourcesOf, type FoundSource } from '../machine/stores';
import { faultsOf } from '../sources/faults';
import type { Progress } from '../sources/progress';
import { warnOfSkipped } from '../views/shipping-wording';
import type { CircleSummary } from './circle-summary';
import {
  distinctRecords,
  localSessions,
  type LocalSession,
  type ReadSource,
} from './local-sessions';
import { settingsOf, type Settings } from './settings';
import { SourceCache } from './source-cache';
import { indexedUsage, withUsageOf } from './usage-index';

export interface HistoryOptions {
  /** The default is the team's, else this machine's. */
  timeZone?: string;
  rules?: RuleConfig;
  /** The caller reports what was skipped. */
  quiet?: boolean;
  /** The stores are not this machine's own, so they must not replace its index. */
  isStray?: boolean;
}

export interface AnalysedSession extends LocalSession, SessionAnalysis {
  records: SharedRecord[];
}

/** The sessions in some transcripts, priced and analysed as the team's server would. */
export class History implements Settings {
  /** The most recent first. */
  readonly sessions: LocalSession[];
  readonly timeZone: string;
  readonly calendar: Calendar;
  readonly prices: PriceBook;
  readonly rules: RuleConfig;
  private readonly sources: FoundSource[];
  /** By the session's key. */
  private readonly facts = new Map<string, UsageFact[]>();
  private thoroughProgress?: Progress[];
  private usageCache?: SourceCache;
  private recordCache?: SourceCache;

  constructor(
    private readonly folders: Folders,
    readonly stores: readonly AgentStore[],
    { timeZone, rules = {}, quiet, isStray }: HistoryOptions,
  ) {
    const settings = settingsOf(folders, timeZone, rules);
    this.timeZone = settings.timeZone;
    this.calendar = settings.calendar;
    this.prices = settings.prices;
    this.rules = rules;

    this.sources = sourcesOf(stores);
    const circles = isStray
      ? withUsageOf(folders, this.sources, [], settings)
      : indexedUsage(folders, this.sources, settings);
    this.sessions = this.sessionsIn(circles);

    const read = circles.flatMap(({ sources }) => sources);
    if (!quiet) warnOfSkipped(faultsOf(stores, read));
  }

  /** How each source was read. This needs every line of them, which totals do not. */
  get progress(): Progress[] {
    return (this.thoroughProgress ??= this.readThoroughly(this.sources).map(
      ({ cached }) => cached.progress,
    ));
  }

  usageOf({ session }: LocalSession): UsageFact[] {
    return this.facts.get(session.key) ?? [];
  }

  /** Reads the session's own files in full, and no others. */
  analyse(local: LocalSession): AnalysedSession {
    const cache = (this.recordCache ??= SourceCache.ofRecords(this.folders, this.rules.custom));
    const records = distinctRecords(
      local.sources.flatMap((found) => cache.recordsOf(found, local.session.key)),
    );
    const input = { ...local, records };
    return { ...input, ...analyseSession(input, this.prices, this.rules) };
  }

  private sessionsIn(circles: readonly CircleSummary[]): LocalSession[] {
    const places = new Map(this.sources.map(({ source }, place) => [source.path, place]));
    const placesOf = (paths: string[]): number[] =>
      paths.flatMap((path) => places.get(path) ?? []).sort((left, right) => left - right);
    const sourcesAt = (paths: string[]): FoundSource[] =>
      placesOf(paths).flatMap((place) => this.sources[place] ?? []);

    const sessions = circles.flatMap((circle) => {
      let billed: Map<string, RequestRecord[]> | undefined;
      const billedTo = (key: string): RequestRecord[] => {
        billed ??= this.billedIn(sourcesAt(circle.sources.map(({ path }) => path)));
        return billed.get(key) ?? [];
      };
      return circle.sessions.map(({ session, paths, threads, lastRequestAt, facts }) => {
        this.facts.set(session.key, facts);
        const local: LocalSession = {
          session,
          sources: sourcesAt(paths),
          threads,
          lastRequestAt,
          get billed() {
            return billedTo(session.key);
          },
        };
        return { local, place: placesOf(paths)[0] ?? 0 };
      });
    });
    return sessions
      .sort(
        (left, right) =>
          right.local.lastRequestAt - left.local.lastRequestAt || left.place - right.place,
      )
      .map(({ local }) => local);
  }

  private billedIn(circle: readonly FoundSource[]): Map<string, RequestRecord[]> {
    const sessions = localSessions(this.readThoroughly(circle));
    return new Map(sessions.map(({ session, billed }) => [session.key, billed]));
  }

  private readThoroughly(sources: readonly FoundSource[]): ReadSource[] {
    return (this.usageCache ??= SourceCache.ofUsage(this.folders)).readAll(sources);
  }
}
