import { lstatSync, readdirSync, statSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import type { Agent, Format } from '../agents/agent';
import { AGENTS } from '../agents/registry';
import type { Dialect } from '../schemas/dialect';
import { rootsOf, type Machine } from './machine';
import { changingWith, sourceOf, type Source } from './source';

export type { Machine };

export interface AgentStore {
  dialect: Dialect;
  /** The places that were searched, whether or not they exist. */
  locations: string[];
  sources: Source[];
  /** Files and folders that exist but could not be looked into. */
  unreadable: { path: string; reason: string; code?: string }[];
}

/**
 * Finds every supported agent's transcripts. An agent that is not installed has none.
 * `further` are other homes that this machine can read, such as Windows' from WSL.
 * `onFolder` is told of each folder of transcripts, just before it is listed.
 */
export function discoverStores(
  machine: Machine,
  further: readonly Machine[] = [],
  onFolder?: (path: string) => void,
): AgentStore[] {
  return AGENTS.map((agent) => {
    const roots = [machine, ...further].flatMap((home) => usualRoots(agent, home));
    const distinct = new Map(roots.map((root) => [JSON.stringify(root), root]));
    return new StoreWalk(agent, machine.own?.cache, onFolder).run([...distinct.values()]);
  });
}

/** A folder to search, and the only places under it that are read. */
export interface Root {
  root: string;
  within: readonly string[];
}

export function usualRoots({ dialect }: Agent, machine: Machine): Root[] {
  return dialect.locations.flatMap((location) =>
    rootsOf(location, machine).map((root) => ({ root, within: location.within })),
  );
}

export function storeOf(agent: Agent, machine: Machine): AgentStore {
  return storeIn(agent, usualRoots(agent, machine), machine.own?.cache);
}

export function storeIn(agent: Agent, roots: readonly Root[], copyFolder?: string): AgentStore {
  return new StoreWalk(agent, copyFolder).run(roots);
}

function isBrokenLink(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
}

/** `pattern` is a name with one `*`. */
export function fits(pattern: string, name: string): boolean {
  const [start = '', end = ''] = pattern.split('*');
  return name.startsWith(start) && name.slice(start.length).endsWith(end);
}

class StoreWalk {
  private readonly store: AgentStore;
  /** Links are followed and roots can overlap, so one place can be reached twice. */
  private readonly visited = new Set<string>();

  constructor(
    private readonly agent: Agent,
    private readonly copyFolder?: string,
    private readonly onFolder?: (path: string) => void,
  ) {
    this.store = { dialect: agent.dialect, locations: [], sources: [], unreadable: [] };
  }

  run(roots: readonly Root[]): AgentStore {
    for (const { root, within } of roots) {
      for (const place of within) this.search(root, place);
    }
    const found = this.store.sources;
    const sources = found
      .filter((source) => !this.agent.isSuperseded?.(source, found))
      .map((source) => changingWith(source, this.agent.dependenciesOf?.(source, found) ?? []));
    return { ...this.store, sources };
  }

  private search(root: string, place: string): void {
    this.store.locations.push(join(root, place));
    this.descend(root, [], place.split('/'));
  }

  private descend(path: string, segments: string[], [next, ...rest]: string[]): void {
    if (next === undefined) {
      this.visit(path, segments);
      return;
    }
    this.attempt(path, () => {
      const names = next.includes('*')
        ? readdirSync(path).filter((name) => fits(next, name))
        : [next];
      for (const name of names) this.descend(join(path, name), [...segments, name], rest);
    });
  }

  private visit(path: string, segments: string[]): void {
    this.attempt(path, () => {
      const stats = statSync(path);
      if (stats.isDirectory()) this.visitFolder(path, segments);
      else if (stats.isFile()) this.addFile(path, segments, stats);
    });
  }

  private attempt(path: string, look: () => void): void {
    try {
      look();
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      const isAbsent = code === 'ENOTDIR' || (code === 'ENOENT' && !isBrokenLink(path));
      if (!isAbsent) this.store.unreadable.push({ path, reason: message, code });
    }
  }

  private visitFolder(path: string, segments: string[]): void {
    const { dev, ino } = statSync(path, { bigint: true });
    if (!this.isFirstVisit(ino === 0n ? path : [dev, ino].join(':'))) return;
    this.onFolder?.(path);
    for (const child of readdirSync(path, { withFileTypes: true })) {
      const below = [...segments, child.name];
      const isOtherFile = child.isFile() && this.identify(below) === null;
      if (!isOtherFile) this.visit(join(path, child.name), below);
    }
  }

  private addFile(path: string, segments: string[], stats: Stats): void {
    const known = this.identify(segments);
    if (!known || !this.isFirstVisit(path)) return;
    const file = { name: known.name, path, stats, copyFolder: this.copyFolder };
    this.store.sources.push(sourceOf(this.agent.dialect.id, known.format, file));
  }

  private identify(segments: string[]): { format: Format<unknown>; name: string } | null {
    for (const format of this.agent.formats) {
      const name = format.sourceName(segments);
      if (name !== null) return { format, name };
    }
    return null;
  }

  private isFirstVisit(identity: string): boolean {
    if (this.visited.has(identity)) return false;
    this.visited.add(identity);
    return true;
  }
}
