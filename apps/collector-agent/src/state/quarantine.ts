import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Folders } from '../machine/folders';
import type { Rejection } from '../shipping/deliver';

const MAX_BYTES = 1024 * 1024;

export const quarantineFile = ({ state }: Folders): string => join(state, 'rejected.jsonl');

/** Sets rejected records aside with the server's reasons, so that shipping can move on. */
export function quarantine(folders: Folders, rejections: readonly Rejection[]): void {
  if (rejections.length === 0) return;
  const path = quarantineFile(folders);
  mkdirSync(folders.state, { recursive: true, mode: 0o700 });
  const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  if (size > MAX_BYTES) renameSync(path, `${path}.old`);
  const lines = rejections.map((rejection) => `${JSON.stringify(rejection)}\n`);
  appendFileSync(path, lines.join(''), { mode: 0o600 });
}
