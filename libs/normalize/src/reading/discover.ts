import { lstatSync, readdirSync, statSync, type Stats } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Agent } from '../agents/agent';
import { AGENTS } from '../agents/registry';
import type { Dialect, StoreLocation } from '../schemas/dialect';
import { sourceOf, type Source } from './source';

export interface Machine {
  home: string;
  platform: string;
  env: Readonly<Record<string, string | undefined>>;
}

export interface AgentStore {
  dialect: Dialect;
  /** The folders that were searched, whether or not they exist. */
  locations: string[];
  sources: Source[];
  /** Files and folders that exist but could not be looked into. */
  unreadable: { path: string; reason: string }[];
}

/** Finds every supported agent's transcripts. An agent that is not installed has none. */
export function discoverStores(machine: Machine): AgentStore[] {
  return AGENTS.map((agent) => new StoreWalk(agent).run(machine));
}

function rootsOf({ override, defaults }: StoreLocation, machine: Machine): string[] {
  const chosen = override === null ? undefined : machine.env[override];
  if (chosen) return [resolve(chosen)];
  return Object.entries(defaults)
    .filter(([platform]) => platform === 'all' || platform === machine.platform)
    .flatMap(([, folders]) => folders.map((folder) => join(machine.home, folder)));
}

function isBrokenLink(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
}

class StoreWalk {
  private readonly store: AgentStore;
  /** Links are followed, so one folder can be reached twice, or from inside itself. */
  private readonly visited = new Set<string>();

  constructor(private readonly agent: Agent<unknown>) {
    this.store = { dialect: agent.dialect, locations: [], sources: [], unreadable: [] };
  }

  run(machine: Machine): AgentStore {
    for (const location of this.agent.dialect.locations) {
      for (const root of rootsOf(location, machine)) {
        for (const folder of location.folders) {
          this.store.locations.push(join(root, folder));
          this.visit(join(root, folder), [folder]);
        }
      }
    }
    return this.store;
  }

  private visit(path: string, segments: string[]): void {
    try {
      const stats = statSync(path);
      if (stats.isDirectory()) this.visitFolder(path, segments);
      else if (stats.isFile()) this.addFile(path, segments, stats);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      const isAbsent = code === 'ENOTDIR' || (code === 'ENOENT' && !isBrokenLink(path));
      if (!isAbsent) this.store.unreadable.push({ path, reason: (error as Error).message });
    }
  }

  private visitFolder(path: string, segments: string[]): void {
    const { dev, ino } = statSync(path, { bigint: true });
    const identity = ino === 0n ? path : [dev, ino].join(':');
    if (this.visited.has(identity)) return;
    this.visited.add(identity);
    for (const child of readdirSync(path, { withFileTypes: true })) {
      const below = [...segments, child.name];
      const isOtherFile = child.isFile() && this.agent.sourceName(below) === null;
      if (!isOtherFile) this.visit(join(path, child.name), below);
    }
  }

  private addFile(path: string, segments: string[], stats: Stats): void {
    const name = this.agent.sourceName(segments);
    if (name !== null) this.store.sources.push(sourceOf(this.agent.dialect.id, name, path, stats));
  }
}
