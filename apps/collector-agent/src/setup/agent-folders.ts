import { discoverStores, type AgentStore, type Dialect } from '@burnwhy/normalize';
import { join } from 'node:path';
import { machineOf, type FurtherHome } from '../machine/further-homes';

/** How an agent's folder in the home directory is moved. */
export interface MovableFolder {
  /** Such as `.claude`. */
  name: string;
  variable: string;
}

/** Null for an agent that has no variable of its own for that. */
export function movableFolderOf({ instructions }: Dialect): MovableFolder | null {
  const { override, default: name } = instructions.userFolder;
  const [variable, below] = override?.split('/') ?? [];
  if (variable === undefined || (below !== undefined && below !== name)) return null;
  return { name, variable };
}

/** The agents that have transcripts there, with only those. */
export function storesIn(home: FurtherHome): AgentStore[] {
  // A home in which there is nothing, so that only the place itself is searched.
  const alone = machineOf(home, {
    home: join(home.path, 'no-home'),
    platform: home.platform,
    env: {},
  });
  return discoverStores(alone).filter(({ sources }) => sources.length > 0);
}
