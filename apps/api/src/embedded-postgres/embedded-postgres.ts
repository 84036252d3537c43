import { mkdir } from 'node:fs/promises';
import { resolve } from 'node:path';
import { obtainToolchain } from './binaries';
import { clusterMajor, connectionUrl, createCluster } from './cluster';
import { unusableDataDir } from './error';
import { prepareLayout } from './layout';
import { Postmaster } from './postmaster';
import { DATABASE, Tenant, type Options } from './tenant';
import { inTurn } from './turns';

export interface EmbeddedPostgres {
  url: string;
  release(): Promise<void>;
}

/**
 * Starts PostgreSQL in the data directory, or joins the one running there, which may be an orphan
 * of a killed process. It is started again if it dies, and the last process to release it stops it.
 */
export async function openEmbeddedPostgres(options: Options): Promise<EmbeddedPostgres> {
  const { log } = options;
  const dataDir = resolve(options.dataDir);
  await mkdir(dataDir, { recursive: true }).catch((error: unknown) => {
    throw unusableDataDir(dataDir, error);
  });

  return inTurn(dataDir, async () => {
    const layout = await prepareLayout(dataDir, log);
    const major = await clusterMajor(layout);
    const toolchain = await obtainToolchain(layout, major, log);
    if (major === null) await createCluster(layout, toolchain);

    const tenant = new Tenant({ ...options, dataDir }, layout, new Postmaster(layout, toolchain));
    await tenant.moveIn();
    return { url: await connectionUrl(layout, DATABASE), release: () => tenant.moveOut() };
  });
}
