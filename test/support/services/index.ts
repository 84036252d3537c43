import { rm } from 'node:fs/promises';
import { query } from '../postgres';
import { publishRunContext } from '../run-context';
import { makeScratchRoot } from '../scratch';
import { dockerAnswers, startPostgresContainer, startRedisContainer } from './docker';
import { findBrowser } from './find-browser';
import { startLocalPostgres, startLocalRedis } from './local';
import type { Service } from './service';

/** Jest's setup and teardown share one process, and so this module. */
const cleanUps: (() => Promise<unknown>)[] = [];

async function usesDocker(): Promise<boolean> {
  return !process.env.BURNWHY_TEST_NO_DOCKER && (await dockerAnswers());
}

/** Also for a test that changes how a whole Redis behaves. */
export async function startRedis(folder: string): Promise<Service | null> {
  return (await usesDocker()) ? startRedisContainer() : startLocalRedis(folder);
}

export async function startServices(): Promise<void> {
  const scratchRoot = makeScratchRoot();
  cleanUps.push(() => rm(scratchRoot, { recursive: true, force: true, maxRetries: 3 }));

  const docker = await usesDocker();
  const postgres = await (docker ? startPostgresContainer() : startLocalPostgres(scratchRoot));
  cleanUps.push(() => postgres.stop());
  const redis = await startRedis(scratchRoot);
  if (redis) cleanUps.push(() => redis.stop());

  // This data need not survive a power cut, and tests make many databases.
  for (const setting of ['fsync', 'full_page_writes']) {
    await query(postgres.url, `ALTER SYSTEM SET ${setting} = off`);
  }
  await query(postgres.url, 'SELECT pg_reload_conf()');

  publishRunContext({
    scratchRoot,
    postgresUrl: postgres.url,
    redisUrl: redis?.url ?? null,
    browserPath: findBrowser(),
  });
}

export async function stopServices(): Promise<void> {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
}
