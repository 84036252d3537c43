import { statSync, watch, type FSWatcher } from 'node:fs';
import { basename, dirname, sep } from 'node:path';
import { systemCodeOf } from '../errors';
import { sourcesOf, type FoundSource, type findStores } from '../machine/stores';

/** Up to this many sources, listing them all costs too little to be worth avoiding. */
const FEW_SOURCES = 300;
/** The newest are also checked one by one, since some systems report no write to an open file. */
const PROBED_SOURCES = 30;
/** A look's cost grows with the sources, and so do the pauses between looks. */
const PAUSES = {
  afterSign: { msPerSource: 0.6, atMostMs: 6000 },
  unwatched: { msPerSource: 3, atMostMs: 15_000 },
  quiet: { msPerSource: 30, atMostMs: 300_000 },
};

/** Linux watches folder by folder. Elsewhere one watch of a tree is far cheaper than many. */
const WATCHES_TREES = process.platform === 'darwin' || process.platform === 'win32';

function stampOf(path: string): string {
  try {
    const { size, mtimeMs } = statSync(path);
    return `${size} ${mtimeMs}`;
  } catch {
    return '';
  }
}

/**
 * Tells when a long history is worth listing again. The system's notices are only hints: what has
 * changed is always found by a full look, and one comes in the end without any notice.
 */
export class Lookout {
  private readonly watchers = new Map<string, FSWatcher>();
  private probes: { path: string; stamp: string }[] = [];
  private sourceCount = 0;
  private lookedAt = 0;
  private hasSign = false;
  private seesAll = false;

  constructor(
    private readonly discover: typeof findStores,
    /** Files whose change needs a look too. */
    private readonly settingsFiles: readonly string[],
  ) {}

  look(): FoundSource[] {
    const watches = this.sourceCount > FEW_SOURCES;
    const folders = new Set<string>();
    const trees: string[] = [];
    const watchTree = (folder: string): void => {
      if (trees.some((tree) => folder.startsWith(tree + sep))) return;
      if (WATCHES_TREES) trees.push(folder);
      folders.add(folder);
      this.watch(folder, WATCHES_TREES);
    };
    this.seesAll = true;
    // Each folder is watched before it is listed, so that nothing falls in between.
    const sources = sourcesOf(this.discover(watches ? watchTree : undefined));
    for (const { source } of watches ? sources : []) {
      if (source.kind !== 'database') continue;
      folders.add(dirname(source.path));
      this.watch(dirname(source.path), false);
    }
    for (const folder of this.watchers.keys()) if (!folders.has(folder)) this.forget(folder);

    const newest = sources.slice(0, PROBED_SOURCES).map(({ source }) => source.path);
    const probed = watches ? [...this.settingsFiles, ...newest, ...newest.map(dirname)] : [];
    this.probes = Array.from(new Set(probed), (path) => ({ path, stamp: stampOf(path) }));
    this.sourceCount = sources.length;
    this.lookedAt = Date.now();
    // The look that finds the history long is followed by one that sets the watches.
    this.hasSign = !watches;
    return sources;
  }

  isLookDue(now = Date.now()): boolean {
    if (this.sourceCount <= FEW_SOURCES) return true;
    this.hasSign ||= this.probes.some(({ path, stamp }) => stampOf(path) !== stamp);
    const calm = this.seesAll ? PAUSES.quiet : PAUSES.unwatched;
    const { msPerSource, atMostMs } = this.hasSign ? PAUSES.afterSign : calm;
    // The clock can also be set back.
    return Math.abs(now - this.lookedAt) >= Math.min(this.sourceCount * msPerSource, atMostMs);
  }

  close(): void {
    for (const folder of this.watchers.keys()) this.forget(folder);
  }

  private watch(folder: string, recursive: boolean): void {
    if (this.watchers.has(folder)) return;
    const lose = (): void => {
      this.hasSign = true;
      this.forget(folder);
    };
    try {
      const watcher = watch(folder, { persistent: false, recursive }, (_, name) => {
        this.hasSign = true;
        // So a folder tells of its own removal. One made in its place needs a new watch.
        if (name === basename(folder)) lose();
      });
      this.watchers.set(folder, watcher.on('error', lose));
    } catch (error) {
      // Most often the user's limit on watches has been reached.
      if (systemCodeOf(error) === null) throw error;
      this.seesAll = false;
    }
  }

  private forget(folder: string): void {
    this.watchers.get(folder)?.close();
    this.watchers.delete(folder);
  }
}
