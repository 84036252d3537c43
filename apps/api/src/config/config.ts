import { PRICE_FEED_URL } from '@burnwhy/costs';
import envPaths from 'env-paths';
import { isIPv6 } from 'node:net';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { listSchema, parseEnvironment, urlSchema } from './environment';
import { loadSignInConfig, type SignInConfig } from './sign-in-config';

const PORT_RULE = 'must be a whole number from 1 to 65535';
const SESSION_SIZE_RULE = 'must be a whole number from 1000 to 100000000';
const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

const proxySchema = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]);

const envSchema = z.object({
  PORT: z.coerce
    .number(PORT_RULE)
    .int(PORT_RULE)
    .min(1, PORT_RULE)
    .max(65_535, PORT_RULE)
    .optional(),
  HOST: z
    .union([z.ipv6(), z.hostname()], 'must be an IP address or a host name')
    .default('127.0.0.1'),
  // Not checked as a URL: for a Unix socket, PostgreSQL's form has a user but no host.
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must be an address such as postgres://user:password@host/name')
    .optional(),
  REDIS_URL: urlSchema(/^rediss?$/, 'redis://host:6379').optional(),
  BURNWHY_DATA_DIR: z.string().default(() => envPaths('burnwhy-server', { suffix: '' }).data),
  BURNWHY_URL: urlSchema(/^https?$/, 'https://burnwhy.example.com')
    .refine((url) => new URL(url).pathname === '/', 'must not have a path')
    .transform((url) => new URL(url).origin)
    .optional(),
  BURNWHY_SECRET: z.string().min(32, 'must be at least 32 characters long').optional(),
  BURNWHY_TRUSTED_PROXIES: listSchema(
    (entry) => proxySchema.safeParse(entry).success && !entry.endsWith('/0'),
    'must be IP addresses or ranges such as 10.0.0.0/8, with commas between',
  ),
  BURNWHY_PRICE_REFRESH: z.stringbool('must be true or false').default(false),
  BURNWHY_PRICE_FEED_URL: urlSchema(/^https?$/, PRICE_FEED_URL).default(PRICE_FEED_URL),
  BURNWHY_MAX_SESSION_RECORDS: z.coerce
    .number(SESSION_SIZE_RULE)
    .int(SESSION_SIZE_RULE)
    .min(1000, SESSION_SIZE_RULE)
    .max(100_000_000, SESSION_SIZE_RULE)
    .default(500_000),
  LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`).default('info'),
});

/** What a process knows before it has read anything. */
export interface Surroundings {
  env: NodeJS.ProcessEnv;
  /** The folder that holds `dist` and `prisma`. */
  installDir: string;
}

export const CONFIG = Symbol('Config');

export interface Config {
  host: string;
  port: number;
  /** Where people reach the server. */
  url: string;
  /** Neither BURNWHY_URL nor PORT was set, so `url` is only the default. */
  urlIsDefault: boolean;
  /** Null in embedded mode. */
  databaseUrl: string | null;
  redisUrl: string | null;
  dataDir: string;
  migrationsDir: string;
  dashboardDir: string;
  downloadsDir: string;
  secret: string | null;
  signIn: SignInConfig;
  /** Whose X-Forwarded-For is believed. */
  trustedProxies: string[];
  /** Null unless the daily refresh is on. */
  priceFeedUrl: string | null;
  /** A session is analysed whole, so this bounds a worker's memory. */
  maxSessionRecords: number;
  logLevel: (typeof LOG_LEVELS)[number];
  /** A feature with variables of its own reads them from here, with `parseEnvironment`. */
  env: NodeJS.ProcessEnv;
}

function localUrl(host: string, port: number): string {
  if (host === '0.0.0.0' || host === '::') return `http://localhost:${port}`;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

export function loadConfig({ env, installDir }: Surroundings): Config {
  const data = parseEnvironment(envSchema, env);
  const port = data.PORT ?? 4180;
  return {
    host: data.HOST,
    port,
    url: data.BURNWHY_URL ?? localUrl(data.HOST, port),
    urlIsDefault: data.BURNWHY_URL === undefined && data.PORT === undefined,
    databaseUrl: data.DATABASE_URL ?? null,
    redisUrl: data.REDIS_URL ?? null,
    dataDir: resolve(data.BURNWHY_DATA_DIR),
    migrationsDir: join(installDir, 'prisma', 'migrations'),
    dashboardDir: join(installDir, 'dist', 'web'),
    downloadsDir: join(installDir, 'dist', 'downloads'),
    secret: data.BURNWHY_SECRET ?? null,
    signIn: loadSignInConfig(env),
    trustedProxies: data.BURNWHY_TRUSTED_PROXIES,
    priceFeedUrl: data.BURNWHY_PRICE_REFRESH ? data.BURNWHY_PRICE_FEED_URL : null,
    maxSessionRecords: data.BURNWHY_MAX_SESSION_RECORDS,
    logLevel: data.LOG_LEVEL,
    env,
  };
}
