import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { openEmbeddedPostgres } from '../../../apps/api/src/embedded-postgres';
import { programsOnPath } from '../../../apps/api/src/embedded-postgres/binaries/on-machine';
import { Child } from '../child';
import { freePort } from '../ports';
import { query } from '../postgres';
import { REDIS_ARGS, type Service } from './service';

export async function startLocalPostgres(scratchRoot: string): Promise<Service> {
  const dataDir = join(scratchRoot, 'services');
  const postgres = await openEmbeddedPostgres({ dataDir, role: 'server', log: console.error });
  // If PostgreSQL had to be fetched, tests of embedded mode should not each fetch it again.
  const fetched = join(dataDir, 'postgres/binaries/bin');
  if (existsSync(fetched)) process.env.PATH = [process.env.PATH, fetched].join(delimiter);
  // No test crashes this one, and many create a database.
  await query(postgres.url, 'ALTER SYSTEM SET fsync = off');
  await query(postgres.url, 'SELECT pg_reload_conf()');
  return { url: postgres.url, stop: () => postgres.release() };
}

export async function startLocalRedis(scratchRoot: string): Promise<Service | null> {
  const [program] = ['redis-server', 'valkey-server'].flatMap(programsOnPath);
  if (!program) return null;
  const port = String(await freePort());
  const args = ['--bind', '127.0.0.1', '--port', port, ...REDIS_ARGS];
  const redis = new Child(program, args, { cwd: scratchRoot });
  await redis.printed(/Ready to accept connections/);
  return { url: `redis://127.0.0.1:${port}`, stop: () => redis.stop() };
}
