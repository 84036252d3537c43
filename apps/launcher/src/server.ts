import { isIPv6 } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Role } from '@burnwhy/contract';
import { Failure } from './failure';
import type { Supervisor } from './processes/supervisor';
import { readServerLine } from './server-log';

export interface Person {
  email: string;
  role: Role;
}

export type ServerEnv = NodeJS.ProcessEnv & { PORT: string; BURNWHY_DATA_DIR: string };

/** The server of a launcher that was just killed may still be on its way out. */
const OCCUPIED = /is already in use|Another Burnwhy server/;
const OCCUPIED_ATTEMPTS = 3;
const OCCUPIED_PAUSE_MS = 1000;

/** A running `burnwhy-server`, and its commands. */
export class Server {
  private constructor(
    private readonly supervisor: Supervisor,
    private readonly env: ServerEnv,
    /** Rejects when the server ends, which it never does of its own accord. */
    readonly ended: Promise<never>,
  ) {}

  static async start(supervisor: Supervisor, env: ServerEnv): Promise<Server> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await Server.startOnce(supervisor, env);
      } catch (error) {
        if (attempt === OCCUPIED_ATTEMPTS || !OCCUPIED.test(String(error))) throw error;
      }
      await sleep(OCCUPIED_PAUSE_MS);
    }
  }

  /** Waits for the server's own word, since whatever answers on its port may be someone else. */
  private static startOnce(supervisor: Supervisor, env: ServerEnv): Promise<Server> {
    return new Promise((resolve, reject) => {
      const debugging = env.LOG_LEVEL === 'debug';
      const complaints: string[] = [];
      const command = supervisor.start('burnwhy-server', ['start'], {
        env: { ...env, LOG_LEVEL: debugging ? 'debug' : 'info' },
        stderr(line) {
          const event = readServerLine(line);
          if (event.kind === 'ready') resolve(new Server(supervisor, env, ended));
          if (event.kind === 'complaint') complaints.push(event.text);
          else if (debugging) console.error(line);
          else if (event.kind === 'notice' && !supervisor.stopping) console.log(event.text);
        },
      });
      const ended = command.outcome.then(({ code }) => {
        const reason = complaints.join('\n') || 'The server stopped unexpectedly.';
        throw new Failure(reason, code === 2 ? 2 : 1);
      });
      ended.catch(reject);
    });
  }

  /** Where this machine reaches it, whatever its public address. */
  get localUrl(): string {
    const { HOST = '', PORT } = this.env;
    const host = ['', '0.0.0.0', '::'].includes(HOST) ? '127.0.0.1' : HOST;
    return `http://${isIPv6(host) ? `[${host}]` : host}:${PORT}`;
  }

  createShipToken(person: Person): Promise<string> {
    return this.runFor(person, ['token', 'create', '--scope=ship', '--name=Local shipper']);
  }

  signInLink(person: Person): Promise<string> {
    return this.runFor(person, ['sign-in-link']);
  }

  private runFor({ email, role }: Person, args: string[]): Promise<string> {
    const words = [...args, `--email=${email}`, `--role=${role}`];
    return this.supervisor.start('burnwhy-server', words, { env: this.env }).output();
  }
}
