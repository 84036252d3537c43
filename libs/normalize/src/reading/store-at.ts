import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { DIALECTS } from '../dialects';
import type { Dialect } from '../schemas/dialect';
import type { AgentStore } from './discover';
import { sourceOf, type Source } from './source';
import { SourceReader } from './source-reader';

const ENTRIES_TO_SAMPLE = 50;
const EXTENSION = /\.jsonl(\.zst)?$/;

/**
 * A transcript outside any agent's folders, such as one that a CI job has kept, with the logs in
 * a folder of the same name. It goes to the agent whose adapter recognises most of it.
 */
export function storeAt(path: string): AgentStore {
  const names = [basename(path), ...companionsOf(path)];
  const storeOf = (dialect: Dialect): AgentStore => ({
    dialect,
    locations: [path],
    unreadable: [],
    sources: names.map((name) => {
      const file = join(dirname(path), name);
      return sourceOf(dialect.id, name.replaceAll(sep, '/'), file, statSync(file));
    }),
  });
  return DIALECTS.map(storeOf)
    .map((store) => ({ store, recognised: countRecognised(store.sources) }))
    .reduce((best, next) => (next.recognised > best.recognised ? next : best)).store;
}

function companionsOf(path: string): string[] {
  const folder = path.replace(EXTENSION, '');
  if (!existsSync(folder) || !statSync(folder).isDirectory()) return [];
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => EXTENSION.test(name))
    .map((name) => join(basename(folder), name));
}

function countRecognised([main]: Source[]): number {
  let recognised = 0;
  let entries = 0;
  try {
    for (const records of main ? new SourceReader(main, [], null).entries() : []) {
      if (records.some(({ kind }) => kind !== 'unknown')) recognised++;
      if (++entries === ENTRIES_TO_SAMPLE) break;
    }
  } catch {
    // Whoever reads the store meets the same fault, and reports it.
  }
  return recognised;
}
