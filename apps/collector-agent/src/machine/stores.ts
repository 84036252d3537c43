import { discoverStores, type AgentStore, type Source } from '@burnwhy/normalize';
import { homedir } from 'node:os';

export function findStores(): AgentStore[] {
  return discoverStores({ home: homedir(), platform: process.platform, env: process.env });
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
