import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { appendFile, mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { handOver } from './account';
import type { Toolchain } from './binaries';
import type { Layout } from './layout';

const USER = 'burnwhy';

const SETTINGS = `
listen_addresses = '127.0.0.1'
unix_socket_directories = ''
log_checkpoints = off
shared_buffers = 256MB
`;

/** Text sorts by bytes, which no system update can change, but letter case follows Unicode. */
const CHARACTER_TYPES: Partial<Record<NodeJS.Platform, string>> = {
  linux: 'C.UTF-8',
  darwin: 'en_US.UTF-8',
};

/** The major version that made the cluster; null when there is none yet. */
export async function clusterMajor({ clusterDir }: Layout): Promise<number | null> {
  if (!existsSync(clusterDir)) return null;
  return Number(await readFile(join(clusterDir, 'PG_VERSION'), 'utf8'));
}

/** Works in a draft folder, so that the cluster is either whole or absent. */
export async function createCluster(layout: Layout, toolchain: Toolchain): Promise<void> {
  const { account, clusterDir, passwordFile } = layout;
  const draft = `${clusterDir}.draft`;
  await rm(draft, { recursive: true, force: true });
  await mkdir(draft, { mode: 0o700 });
  await handOver(account, draft);

  await writeFile(passwordFile, randomBytes(24).toString('hex'), { mode: 0o600, flush: true });
  await handOver(account, passwordFile);

  await toolchain.run('initdb', [
    `--pgdata=${draft}`,
    `--username=${USER}`,
    `--pwfile=${passwordFile}`,
    '--auth=scram-sha-256',
    '--encoding=UTF8',
    '--locale=C',
    `--lc-ctype=${CHARACTER_TYPES[process.platform] ?? 'C'}`,
  ]);
  await appendFile(join(draft, 'postgresql.conf'), SETTINGS, { flush: true });
  await rename(draft, clusterDir);
}

export async function connectionUrl(layout: Layout, database: string): Promise<string> {
  const password = await readFile(layout.passwordFile, 'utf8');
  const port = await readFile(layout.portFile, 'utf8');
  // Without sslmode, a PGSSLMODE meant for some other database would apply.
  return `postgresql://${USER}:${password}@127.0.0.1:${port}/${database}?sslmode=disable`;
}
