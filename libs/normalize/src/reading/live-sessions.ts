import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parseJson } from '../adapter/lenient';
import type { Agent } from '../agents/agent';
import { AGENTS } from '../agents/registry';
import type { Dialect, StoreLocation } from '../schemas/dialect';
import type { Listing, Registration } from '../schemas/live';
import { fits } from './discover';
import { rootsOf, type Machine } from './machine';

/** What one agent says of its sessions in one home, apart from their transcripts. */
export interface LiveSessions {
  dialect: Dialect;
  /** The roots that have a registry. A session below one should be in it while it runs. */
  registryRoots: string[];
  registrations: Registration[];
  listings: Listing[];
}

interface SmallFile {
  path: string;
  /** Between the root and the file. */
  folders: string[];
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

function filesBelow(path: string, [next, ...rest]: string[], above: string[] = []): SmallFile[] {
  if (next === undefined) return [{ path, folders: above.slice(0, -1) }];
  const names = next.includes('*') ? namesIn(path).filter((name) => fits(next, name)) : [next];
  return names.flatMap((name) => filesBelow(join(path, name), rest, [...above, name]));
}

function filesAt(location: StoreLocation | undefined, machine: Machine): SmallFile[] {
  if (!location) return [];
  return rootsOf(location, machine).flatMap((root) =>
    location.within.flatMap((place) => filesBelow(root, place.split('/'))),
  );
}

/** Undefined if it is older than `since`, gone, or in mid-write. */
function valueOf({ path }: SmallFile, since: number): unknown {
  try {
    const stats = statSync(path);
    if (!stats.isFile() || stats.mtimeMs < since) return undefined;
    return parseJson(readFileSync(path, 'utf8').trim());
  } catch {
    return undefined;
  }
}

function liveSessionsOf(agent: Agent, machine: Machine, listedSince: number): LiveSessions {
  const { dialect } = agent;
  const { registry, desktopIndex } = dialect.live ?? {};
  const hasRegistry = (root: string): boolean =>
    registry?.within.some((place) => existsSync(join(root, place, '..'))) ?? false;
  return {
    dialect,
    registryRoots: registry ? rootsOf(registry, machine).filter(hasRegistry) : [],
    registrations: filesAt(registry, machine).flatMap(
      (file) => agent.registrationIn?.(valueOf(file, -Infinity)) ?? [],
    ),
    listings: filesAt(desktopIndex, machine).flatMap(
      (file) => agent.listingIn?.(valueOf(file, listedSince), file.folders) ?? [],
    ),
  };
}

/** For each agent that keeps a registry or an index. Older listings are not opened. */
export function readLiveSessions(machine: Machine, listedSince: number): LiveSessions[] {
  return AGENTS.filter(({ dialect: { live } }) => live?.registry ?? live?.desktopIndex).map(
    (agent) => liveSessionsOf(agent, machine, listedSince),
  );
}
