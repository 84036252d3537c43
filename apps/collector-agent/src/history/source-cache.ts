import { groupBy, type CustomRule, type SharedRecord } from '@burnwhy/contract';
import { hash } from 'node:crypto';
import { join } from 'node:path';
import { z } from 'zod';
import { deviceIfPossible } from '../machine/device';
import type { Folders } from '../machine/folders';
import { optimiseLater } from '../machine/late-optimising';
import type { FoundSource } from '../machine/stores';
import { isUpToDate, localTerms } from '../sources/progress';
import { readingContext, type ReadingContext } from '../sources/reading-context';
import { readJsonFile, writeJsonFileIfPossible, writeTextIfPossible } from '../state/json-file';
import { PerSourceFiles } from '../state/per-source-files';
import { helpersFor, ThreadPool } from '../threads/thread-pool';
import { cachedSourceSchema, readOn, usageContext, type CachedSource } from './cached-source';
import { EDITION } from './edition';
import type { ReadSource } from './local-sessions';

type Content = 'usage' | 'records';

/** Starting a thread costs about as much as reading half of this for its usage. */
const BYTES_PER_THREAD = 64_000_000;

let compiledSchema: typeof cachedSourceSchema | undefined;

/** Each source's shared records, read once and then only where it has grown. Disposable. */
export class SourceCache {
  private readonly files: PerSourceFiles;
  /** A database holds many sessions, and is asked for again with each of them. */
  private readonly databases = new Map<FoundSource, Map<string, CachedSource['sessions']>>();

  private constructor(
    private readonly folders: Folders,
    private readonly edition: string,
    private readonly context: ReadingContext,
  ) {
    this.files = filesOf(folders, context.usageOnly ? 'usage' : 'records');
  }

  /** Requests alone. With `skims`, which is quicker still, only the totals are exact. */
  static ofUsage(folders: Folders, { skims = false } = {}): SourceCache {
    return new SourceCache(folders, EDITION, usageContext(folders, skims));
  }

  static ofRecords(folders: Folders, customRules: CustomRule[] | undefined): SourceCache {
    const device = deviceIfPossible(folders);
    const context = readingContext(folders, { device, terms: localTerms(customRules) });
    // Fingerprints under two keys never match, so one file must not hold both.
    const edition = `${EDITION} ${hash('sha256', Buffer.from(device.key)).slice(0, 16)}`;
    return new SourceCache(folders, edition, context);
  }

  static prune(folders: Folders, present: readonly FoundSource[]): void {
    const paths = present.map(({ source }) => source.path);
    for (const name of ['usage', 'records'] as const) filesOf(folders, name).forgetVanished(paths);
  }

  recordsOf(found: FoundSource, sessionKey: string): SharedRecord[] {
    const sessions =
      this.databases.get(found) ?? groupBy(this.read(found).sessions, ({ session }) => session.key);
    if (found.source.kind === 'database') this.databases.set(found, sessions);
    return sessions.get(sessionKey)?.flatMap(({ records }) => records) ?? [];
  }

  read(found: FoundSource): CachedSource {
    return this.update(found, this.saved(found));
  }

  /** In the order given. Logs that are new are shared out among threads, if that is worth it. */
  readAll(sources: readonly FoundSource[]): ReadSource[] {
    const read = new Map<FoundSource, CachedSource>();
    const newLogs: FoundSource[] = [];
    for (const found of sources) {
      const saved = this.saved(found);
      if (!saved && found.source.kind === 'log') newLogs.push(found);
      else read.set(found, this.update(found, saved));
    }

    // The largest first, so that what is read twice at the end is small.
    const tasks = newLogs
      .sort((left, right) => right.source.size - left.source.size)
      .map((found): { sources: [FoundSource] } => ({ sources: [found] }));
    const { folders, edition } = this;
    const { usageOnly, skims = false, checkouts } = this.context;
    const helpers = usageOnly ? helpersFor(tasks, BYTES_PER_THREAD) : 0;
    if (helpers > 0) optimiseLater();
    const pool = new ThreadPool(tasks, { kind: 'usage', folders, edition, skims }, helpers);
    const results = pool.results<[FoundSource, CachedSource]>({
      checkouts,
      doHere: ({ sources: [found] }) => [found, this.update(found, null)],
      adopt: (json, { sources: [found] }) => {
        writeTextIfPossible(this.files.fileOf(found.source.path), json);
        return [found, JSON.parse(json) as CachedSource];
      },
    });
    for (const [found, cached] of results) read.set(found, cached);
    return sources.map((found) => ({ found, cached: read.get(found) ?? this.read(found) }));
  }

  private saved({ source }: FoundSource): CachedSource | null {
    compiledSchema ??= z.compile(cachedSourceSchema);
    const saved = readJsonFile(this.files.fileOf(source.path), compiledSchema);
    if (saved?.edition !== this.edition) return null;
    return saved.isSkimmed && !this.context.skims ? null : saved;
  }

  private update(found: FoundSource, saved: CachedSource | null): CachedSource {
    if (saved && isUpToDate(found, saved.progress, this.context.terms)) return saved;
    const fresh = readOn(found, saved, this.edition, this.context);
    writeJsonFileIfPossible(this.files.fileOf(found.source.path), fresh);
    return fresh;
  }
}

function filesOf({ cache }: Folders, content: Content): PerSourceFiles {
  return new PerSourceFiles(join(cache, content));
}
