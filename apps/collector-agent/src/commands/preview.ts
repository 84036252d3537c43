import type { Policy, SourceChunk } from '@burnwhy/contract';
import { once } from 'node:events';
import { ownFolders, type Folders } from '../machine/folders';
import { findStores, sourcesOf } from '../machine/stores';
import { adoptPolicy } from '../shipping/policy-changes';
import { ServerClient } from '../shipping/server-client';
import { unsentStretches } from '../shipping/shipper';
import { Checkpoints } from '../state/checkpoints';
import { cachedPolicy, readConnection } from '../state/connection';
import { warn } from '../terminal/output';
import { announcePolicyChange } from './sync';

const POLICY_WAIT_MS = 3000;

export async function preview({ all }: { all?: boolean }): Promise<void> {
  const folders = ownFolders();
  const policy = await latestPolicy(folders);
  const checkpoints = policy && !all ? new Checkpoints(folders, policy.destination) : null;
  const sources = sourcesOf(findStores());

  let isEmpty = true;
  for (const { chunk } of unsentStretches(folders, sources, checkpoints, policy?.rules.custom)) {
    isEmpty = false;
    const text = linesOf(chunk).map((line) => `${JSON.stringify(line)}\n`);
    if (!process.stdout.write(text.join(''))) await once(process.stdout, 'drain');
  }
  if (isEmpty && sources.length > 0) warn('Nothing is waiting. --all shows what was sent.');
}

/** A sync begins by fetching the policy, whose patterns decide which rule names leave. */
async function latestPolicy(folders: Folders): Promise<Policy | null> {
  const connection = readConnection(folders);
  if (!connection) return null;
  const answer = await new ServerClient(connection).fetchPolicy(POLICY_WAIT_MS);
  if (answer.kind !== 'ok') {
    warn(`${answer.message} Using the policy as it was last fetched.`);
    return cachedPolicy(folders);
  }
  for (const change of adoptPolicy(folders, answer.value)) announcePolicyChange(change);
  return answer.value;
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
