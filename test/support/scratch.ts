import { chmodSync, mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runContext } from './run-context';

/** Under root, PostgreSQL runs as another user, who must be able to pass through. */
function makePassableDir(prefix: string): string {
  const directory = realpathSync(mkdtempSync(prefix));
  chmodSync(directory, 0o711);
  return directory;
}

export function makeScratchRoot(): string {
  return makePassableDir(join(tmpdir(), 'burnwhy-test-'));
}

/** A new, empty folder that is removed when the run ends. */
export function scratchDir(): string {
  return makePassableDir(join(runContext().scratchRoot, 'scratch-'));
}
