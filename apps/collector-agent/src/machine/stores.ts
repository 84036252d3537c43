import { discoverStores, type AgentStore, type Machine, type Source } from '@burnwhy/normalize';
import { homedir } from 'node:os';
import { ownFolders } from './folders';
import { machineOf, readFurtherHomes } from './further-homes';

export function thisMachine(): Machine {
  return { home: homedir(), platform: process.platform, env: process.env, own: ownFolders() };
}

/** This home, and the agents' second folders. Other homes' processes are not this system's. */
export function machinesHere(): Machine[] {
  const machine = thisMachine();
  const second = readFurtherHomes(ownFolders()).homes.filter(({ variable }) => variable !== null);
  return [machine, ...second.map((home) => machineOf(home, machine))];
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
