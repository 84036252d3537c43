import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { chown } from 'node:fs/promises';

/** Whom PostgreSQL runs as. Null is the present user. */
export type Account = { uid: number; gid: number } | null;

const NOBODY = { uid: 65_534, gid: 65_534 };

/** PostgreSQL refuses to run as root, so root acts as the cluster's owner, or else as nobody. */
export function accountFor(clusterDir: string): Account {
  if (process.getuid?.() !== 0) return null;
  const owner = statSync(clusterDir, { throwIfNoEntry: false });
  return owner && owner.uid !== 0 ? { uid: owner.uid, gid: owner.gid } : NOBODY;
}

/** Asks the system rather than reading mode bits, which say nothing of access control lists. */
export function canEnter(account: Account, directory: string): boolean {
  if (!account) return true;
  const probe = spawnSync('/bin/sh', ['-c', 'cd "$0"', directory], { ...account, cwd: '/' });
  return probe.status === 0;
}

export async function handOver(account: Account, path: string): Promise<void> {
  if (account) await chown(path, account.uid, account.gid);
}
