import { discoverStores, type AgentStore, type Machine, type Source } from '@burnwhy/normalize';
import { homedir } from 'node:os';
import { ownFolders } from './folders';
import { machineOf, readFurtherHomes } from './further-homes';

export function thisMachine(): Machine {
  return { home: homedir(), platform: process.platform, env: process.env, own: ownFolders() };
}

export function findStores(onFolder?: (path: string) => void): AgentStore[] {
  const machine = thisMachine();
  const further = readFurtherHomes(ownFolders()).homes.map((home) => machineOf(home, machine));
  return discoverStores(machine, further, onFolder);
}

export interface FoundSource {
  source: Source;
  store: AgentStore;
}

/** Newest first, so that a dashboard is of use long before all history has arrived. */
export function sourcesOf(stores: readonly AgentStore[]): FoundSource[] {
  return stores
    .flatMap((store) => store.sources.map((source) => ({ source, store })))
    .sort((left, right) => right.source.modifiedAt - left.source.modifiedAt);
}
