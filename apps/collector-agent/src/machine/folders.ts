import envPaths from 'env-paths';
import { join, resolve } from 'node:path';

export interface Folders {
  /** The connection and the device's key. */
  config: string;
  /** How far each source has been shipped. Losing it costs a re-send, and changes no total. */
  state: string;
  /** Disposable. */
  cache: string;
}

export function ownFolders(): Folders {
  const home = process.env.BURNWHY_HOME;
  if (home) {
    const root = resolve(home);
    return { config: root, state: join(root, 'state'), cache: join(root, 'cache') };
  }
  const { config, data, cache } = envPaths('burnwhy', { suffix: '' });
  return { config, state: data, cache };
}
