import { resolve } from 'node:path';
import envPaths from 'env-paths';

/** As for the server, an empty variable is an unset one. */
export function setting(name: string): string | undefined {
  const value = process.env[name];
  return value === '' ? undefined : value;
}

/** The server's own default, so that its commands find the same data from any shell. */
export function dataDirectory(): string {
  const chosen = setting('BURNWHY_DATA_DIR');
  if (!chosen) return envPaths('burnwhy-server', { suffix: '' }).data;
  // npm runs scripts in the repository's root, and records where it was called from.
  return resolve(setting('INIT_CWD') ?? '', chosen);
}
