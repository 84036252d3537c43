import { serverStatusSchema, type Role, type TokenScope } from '@burnwhy/contract';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { cleanEnv, type Child, type Env } from './child';
import { createDatabase } from './database';
import type { Scope } from './scope';

const PROGRAM = 'bin/burnwhy-server.js';
const ADMIN = 'admin@bench.example';

/** The built server with its worker, on a database of its own. */
export class Server {
  private adminToken?: Promise<string>;

  private constructor(
    private readonly scope: Scope,
    private readonly env: Env,
    readonly url: string,
    readonly databaseUrl: string,
    readonly process: Child,
  ) {}

  static async start(scope: Scope, settings: Env = {}, flags: string[] = []): Promise<Server> {
    const databaseUrl = settings.DATABASE_URL ?? (await createDatabase(scope));
    const port = String(await freePort());
    const env = cleanEnv(scope.folder(), { DATABASE_URL: databaseUrl, PORT: port, ...settings });
    const url = `http://127.0.0.1:${port}`;
    const child = scope.start(PROGRAM, ['start', ...flags], env);
    const isReady = async (): Promise<boolean> => (await fetch(`${url}/readyz`)).ok;
    await child.until('it was ready', () => isReady().catch(() => false));
    return new Server(scope, env, url, databaseUrl, child);
  }

  /** For a server that was started with `--no-worker`. */
  async startWorker(): Promise<Child> {
    return this.scope.start(PROGRAM, ['worker'], { ...this.env, PORT: String(await freePort()) });
  }

  /** What one of its commands prints. */
  async command(...args: string[]): Promise<string> {
    const { stdout } = await this.scope.start(PROGRAM, args, this.env).finished();
    return stdout.trim();
  }

  /** Starts a process, so take tokens before the clock runs. */
  token(scope: TokenScope, email = ADMIN, role: Role = 'admin'): Promise<string> {
    return this.command(
      'token',
      'create',
      `--scope=${scope}`,
      `--email=${email}`,
      `--role=${role}`,
    );
  }

  /** The JSON at a path, as the admin reads it. The first call makes a token. */
  async get(path: string): Promise<unknown> {
    const token = await (this.adminToken ??= this.token('read'));
    const reply = await fetch(this.url + path, { headers: { authorization: `Bearer ${token}` } });
    if (!reply.ok) throw new Error(`${path} answered ${reply.status}: ${await reply.text()}`);
    return reply.json();
  }

  /** Waits until analysis has caught up. */
  async settled(): Promise<void> {
    await this.process.until('analysis caught up', async () => {
      return serverStatusSchema.parse(await this.get('/api/v1/status')).pendingSessions === 0;
    });
  }
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
