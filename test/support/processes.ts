import { join } from 'node:path';
import { serverStatusSchema, type Role, type TokenScope } from '@burnwhy/contract';
import { hashOf, newTokenSecret } from '../../apps/api/src/tokens/secrets';
import { Child, type Outcome } from './child';
import { cleanEnv } from './environment';
import { freePort } from './ports';
import { createDatabase, query } from './postgres';
import { scratchDir } from './scratch';

export { freePort, scratchDir };

export const REPOSITORY = join(__dirname, '../..');

/** A process that lives for a moment gains nothing from V8's helper threads, its optimiser or a small heap. */
const SHORT_LIVED = ['--single-threaded', '--no-opt', '--min-semi-space-size=16'];

type Env = Record<string, string>;

interface RunOptions {
  home: string;
  env?: Env;
}

export interface RunningServer {
  url: string;
  /** Its settings. Another process that is given them uses the same database. */
  env: Env;
  process: Child;
  token(email: string, scope: TokenScope, role?: Role): Promise<string>;
  signInLink(email: string): Promise<string>;
  /** Waits until analysis has caught up. */
  settled(readToken: string): Promise<void>;
  stop(): Promise<void>;
}

/** Starts a built program with a clean environment, in the scratch home. */
export function spawnBuilt(script: string, args: string[], { home, env }: RunOptions): Child {
  const options = { cwd: home, env: cleanEnv(home, env) };
  return new Child(process.execPath, [...SHORT_LIVED, join(REPOSITORY, script), ...args], options);
}

export function runBurnwhy(args: string[], options: RunOptions): Promise<Outcome> {
  return spawnBuilt('bin/burnwhy.js', args, options).outcome;
}

export function runBurnwhyServer(args: string[], env: Env): Promise<Outcome> {
  return spawnBuilt('bin/burnwhy-server.js', args, { home: scratchDir(), env }).outcome;
}

/**
 * Starts the built server on a free port and waits until it is ready. It gets a database of its
 * own, unless `settings` has DATABASE_URL, or BURNWHY_DATA_DIR for the embedded one.
 */
export async function startServer(settings: Env = {}, args = ['start']): Promise<RunningServer> {
  const hasStorage = 'DATABASE_URL' in settings || 'BURNWHY_DATA_DIR' in settings;
  const database = hasStorage ? null : await createDatabase();
  const port = settings.PORT ?? String(await freePort());
  const env = { ...(database && { DATABASE_URL: database.url }), ...settings, PORT: port };
  const url = `http://127.0.0.1:${port}`;
  const child = spawnBuilt('bin/burnwhy-server.js', args, { home: scratchDir(), env });

  async function stop(): Promise<void> {
    await child.stop();
    await database?.drop();
  }

  async function command(...words: string[]): Promise<string> {
    const { code, stdout, stderr } = await runBurnwhyServer(words, env);
    if (code !== 0) throw new Error(`burnwhy-server ${words.join(' ')} failed:\n${stderr}`);
    return stdout.trim();
  }

  /** What `token create` does, without the seconds that it takes to start. */
  async function token(email: string, scope: TokenScope, role: Role = 'member'): Promise<string> {
    const secret = newTokenSecret(scope);
    await query(
      env.DATABASE_URL!,
      `
      WITH person AS (
        INSERT INTO people (email, email_verified, name, role, updated_at)
        VALUES ($1, true, $1, $4, now())
        ON CONFLICT (email) DO UPDATE SET role = least(people.role, excluded.role) RETURNING id)
      INSERT INTO tokens (person_id, name, scope, hash) SELECT id, 'Test', $2, $3 FROM person`,
      [email, scope, hashOf(secret), role],
    );
    return secret;
  }

  async function settled(readToken: string): Promise<void> {
    await child.until('analysis caught up', async () => {
      const headers = { authorization: `Bearer ${readToken}` };
      const reply = await fetch(`${url}/api/v1/status`, { headers });
      if (!reply.ok) throw new Error(`Status ${reply.status}: ${await reply.text()}`);
      return serverStatusSchema.parse(await reply.json()).pendingSessions === 0;
    });
  }

  try {
    await child.until('the server was ready', () => isReady(url));
  } catch (error) {
    await stop();
    throw error;
  }
  return {
    url,
    env,
    process: child,
    token,
    signInLink: (email) => command('sign-in-link', '--email', email),
    settled,
    stop,
  };
}

export function isReady(url: string): Promise<boolean> {
  return fetch(`${url}/readyz`).then(
    (reply) => reply.ok,
    () => false,
  );
}
