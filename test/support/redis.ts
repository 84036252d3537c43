import { Redis } from 'ioredis';
import { describeWith } from './optional';
import { runContext } from './run-context';

const { redisUrl } = runContext();

export const describeWithRedis = describeWith('redis-server or Docker', redisUrl !== null);

/** A numbered database on the run's Redis that no other test is given. */
export async function createRedis(): Promise<{ url: string; stop(): Promise<void> }> {
  if (!redisUrl) throw new Error('Call createRedis inside describeWithRedis.');
  const number = await withRedis(redisUrl, (redis) => redis.incr('databases'));
  const url = `${redisUrl}/${number}`;
  return {
    url,
    async stop() {
      await withRedis(url, (redis) => redis.flushdb());
    },
  };
}

export async function withRedis<T>(url: string, use: (redis: Redis) => Promise<T>): Promise<T> {
  const redis = new Redis(url);
  try {
    return await use(redis);
  } finally {
    await redis.quit();
  }
}
