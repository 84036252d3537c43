import type { SourceChunk } from '@burnwhy/contract';
import { once } from 'node:events';
import { ownFolders } from '../machine/folders';
import { findStores, sourcesOf } from '../machine/stores';
import { unsentStretches } from '../shipping/shipper';
import { Checkpoints } from '../state/checkpoints';
import { cachedPolicy } from '../state/connection';
import { warn } from '../terminal/output';

export async function preview({ all }: { all?: boolean }): Promise<void> {
  const folders = ownFolders();
  const policy = all ? null : cachedPolicy(folders);
  const checkpoints = policy && new Checkpoints(folders, policy.destination);
  const sources = sourcesOf(findStores());

  let isEmpty = true;
  for (const { chunk } of unsentStretches(folders, sources, checkpoints)) {
    isEmpty = false;
    const text = linesOf(chunk).map((line) => `${JSON.stringify(line)}\n`);
    if (!process.stdout.write(text.join(''))) await once(process.stdout, 'drain');
  }
  if (isEmpty && sources.length > 0) warn('Nothing is waiting. --all shows what was sent.');
}

/** Every field of the chunk, with each session and record on a line of its own. */
function linesOf({ sessions, ...source }: SourceChunk): object[] {
  return [
    { source },
    ...sessions.flatMap(({ session, records }) => [
      { session },
      ...records.map((record) => ({ record })),
    ]),
  ];
}
