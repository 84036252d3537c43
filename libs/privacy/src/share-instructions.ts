import { EARLIEST_INSTANT, type RecordOf } from '@burnwhy/contract';
import type { InstructionFile } from '@burnwhy/normalize/schemas';
import { count, instant, list } from './safe/bounds';
import { snapshotKey } from './safe/digests';
import type { Places } from './safe/places';

// The allowlist for instruction files: a field leaves only if it is written out in this file.

interface SnapshotContext {
  startedAt: number;
  repo: string | undefined;
  places: Places;
}

export function shareInstructions(
  files: readonly InstructionFile[],
  { startedAt, repo, places }: SnapshotContext,
): RecordOf<'instructions'> {
  const snapshot = {
    modifiedAt: instant(
      files.reduce((latest, { modifiedAt }) => Math.max(latest, modifiedAt), EARLIEST_INSTANT),
    ),
    files: (list(files) ?? []).map(({ path, scope, load, chars }) => ({
      fingerprint: places.fingerprint(path, null),
      path: scope === 'repo' ? places.pathInRepo(path, null, repo) : undefined,
      scope,
      load,
      chars: count(chars),
    })),
    alwaysOnChars: alwaysOn(files),
    repoAlwaysOnChars: alwaysOn(files.filter(({ scope }) => scope === 'repo')),
  };
  return { kind: 'instructions', key: snapshotKey(snapshot), at: startedAt, seq: 0, ...snapshot };
}

function alwaysOn(files: readonly InstructionFile[]): number {
  return count(files.reduce((sum, { alwaysOnChars }) => sum + alwaysOnChars, 0));
}
