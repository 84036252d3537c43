import { LogTail, type AgentStore } from '@burnwhy/normalize';
import { statSync } from 'node:fs';
import { systemCodeOf } from '../errors';
import { sourcesOf, type FoundSource } from '../machine/stores';
import { Gists, type Gist } from './gist';
import { RECENT_MS } from './windows';

/** Looking for new transcripts takes longer the more there are, so it rests in proportion. */
const REST_PER_SEARCH_MS = 100;

/** A poll reads this many tails for the first time, besides those of open sessions. */
const NEW_TAILS_PER_LOOK = 2;

/** One transcript that may belong on the board. */
class Watched {
  /** Changes whenever the file does. Null until it has been looked at. */
  mark: string | null = null;
  gists = new Gists();
  private readonly tail: LogTail | null;

  constructor(public found: FoundSource) {
    this.tail = LogTail.of(found.source, found.store.sources);
  }

  look(since: number): void {
    const { source } = this.found;
    try {
      const stats = this.tail && statSync(source.path);
      const [size, modifiedAt] = [stats?.size ?? source.size, stats?.mtimeMs ?? source.modifiedAt];
      const mark = `${size} ${modifiedAt}`;
      if (mark === this.mark) return;
      this.mark = mark;
      const reading = this.tail?.readTo(size);
      if (!reading?.follows) this.gists = new Gists();
      this.gists.add(reading?.records ?? [], modifiedAt, since);
    } catch (error) {
      // It was moved or deleted, and the next search will not find it.
      if (systemCodeOf(error) === null) throw error;
      this.mark = 'gone';
    }
  }
}

export interface Sighting {
  path: string;
  mark: string;
  /** Of its tail. None for a source that can only be read whole. */
  gists: Gist[];
}

/** The ends of the transcripts that were written lately, or whose session is open. */
export class RecentSources {
  stores: AgentStore[] = [];
  private sources: FoundSource[] = [];
  private watched = new Map<string, Watched>();
  private nextSearchAt = -Infinity;
  private isCatchingUp = false;
  private ownSources = new Map<string, FoundSource | undefined>();

  constructor(private readonly findStores: () => AgentStore[]) {}

  /** True if it did. */
  searchIfDue(): boolean {
    const start = performance.now();
    if (start < this.nextSearchAt) return false;
    this.stores = this.findStores();
    this.sources = sourcesOf(this.stores);
    this.ownSources.clear();
    this.nextSearchAt = start + (performance.now() - start) * REST_PER_SEARCH_MS;
    return true;
  }

  /** `open` are sessions' own ids. Unless `thorough`, other new sources may wait for a later look. */
  look(open: readonly string[], now: number, thorough: boolean): Sighting[] {
    let allowance = thorough ? Infinity : NEW_TAILS_PER_LOOK;
    const since = now - RECENT_MS;
    const urgent = new Set(open.flatMap((sessionId) => this.ownSourceOf(sessionId) ?? []));
    const recent = this.sources.filter(({ source }) => source.modifiedAt >= since);

    const known = this.watched;
    this.watched = new Map();
    return [...new Set([...urgent, ...recent])].flatMap((found) => {
      const { path } = found.source;
      const watched = known.get(path) ?? new Watched(found);
      this.watched.set(path, watched);
      watched.found = found;
      const isDue = watched.mark !== null || urgent.has(found) || allowance-- > 0;
      if (isDue) watched.look(since);
      else this.catchUp();

      const {
        mark,
        gists: { all },
      } = watched;
      // Copying a file makes it new, but not what it holds.
      const isOld = all.length > 0 && all.every(({ lastAt }) => lastAt < since);
      return mark === null || (isOld && !urgent.has(found)) ? [] : { path, mark, gists: all };
    });
  }

  /** Reads the tails that wait, one at a time, so that a request can come between any two. */
  private catchUp(): void {
    if (this.isCatchingUp) return;
    this.isCatchingUp = true;
    const readNext = (): void => {
      const next = [...this.watched.values()].find(({ mark }) => mark === null);
      this.isCatchingUp = next !== undefined;
      next?.look(Date.now() - RECENT_MS);
      if (next) setTimeout(readNext).unref();
    };
    setTimeout(readNext).unref();
  }

  /** A subagent's file is named after its session too, but at more length. */
  private ownSourceOf(sessionId: string): FoundSource | undefined {
    if (!this.ownSources.has(sessionId)) {
      const [own] = this.sources
        .filter(({ source }) => source.name.includes(sessionId))
        .sort((left, right) => left.source.name.length - right.source.name.length);
      this.ownSources.set(sessionId, own);
    }
    return this.ownSources.get(sessionId);
  }
}
