import type { Stats } from 'node:fs';

/** One transcript file, as it was when it was found. */
export interface Source {
  agent: string;
  /** The same wherever the agent moves the file, and on any machine that holds a copy. */
  name: string;
  path: string;
  size: number;
  /** Milliseconds since the epoch. */
  modifiedAt: number;
  /** Null where the file system does not keep it. */
  createdAt: number | null;
}

export function sourceOf(agent: string, name: string, path: string, stats: Stats): Source {
  const createdAt = stats.birthtimeMs > 0 ? Math.floor(stats.birthtimeMs) : null;
  return { agent, name, path, size: stats.size, modifiedAt: stats.mtimeMs, createdAt };
}
