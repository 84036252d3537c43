import { t } from '@burnwhy/messages';
import { hash } from 'node:crypto';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { connect, createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CommandError, systemCodeOf } from '../errors';
import type { Folders } from '../machine/folders';

// Node has no flock. A listening socket serves as well: the system closes it when the process
// dies, however it dies, so no lock outlives its holder.

function addressOf({ state }: Folders): string {
  const name = `burnwhy-${hash('sha256', state).slice(0, 24)}`;
  if (process.platform === 'win32') return `\\\\.\\pipe\\${name}`;
  return process.platform === 'linux' ? `\0${name}` : join(tmpdir(), `${name}.sock`);
}

export async function isShipperRunning(folders: Folders): Promise<boolean> {
  const socket = connect(addressOf(folders));
  try {
    await once(socket, 'connect');
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}

/** Runs `work` as the only shipper that uses these folders. */
export async function asOnlyShipper<Result>(
  folders: Folders,
  work: () => Promise<Result>,
): Promise<Result> {
  const lock = await acquire(folders);
  try {
    return await work();
  } finally {
    lock.close();
  }
}

async function acquire(folders: Folders): Promise<Server> {
  const address = addressOf(folders);
  // Where the socket is a file, a killed holder leaves the file behind.
  if (address.endsWith('.sock') && !(await isShipperRunning(folders))) {
    rmSync(address, { force: true });
  }
  const lock = createServer((socket) => socket.destroy()).listen(address);
  try {
    await once(lock, 'listening');
    return lock;
  } catch (error) {
    if (systemCodeOf(error) !== 'EADDRINUSE') throw error;
    throw new CommandError(t('Another burnwhy is shipping from this account already.'));
  }
}
