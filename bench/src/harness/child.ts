import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

/** What a process and its threads have used since it started. */
export interface Usage {
  cpuMs: number;
  /** Resident memory now. */
  bytes: number;
  peakBytes: number;
}

export interface Measured extends Usage {
  wallMs: number;
  stdout: string;
}

export type Env = Record<string, string>;

/** What a process needs to run at all. Nothing that could lead it to a person's own data. */
const INHERITED = ['PATH', 'LD_LIBRARY_PATH', 'TMPDIR', 'TEMP', 'SystemRoot', 'ComSpec'];
const PROBE = new URL('probe.js', import.meta.url).href;
const KEPT_STDERR_CHARACTERS = 20_000;
const POLL_MS = 50;

export function cleanEnv(home: string, extra: Env = {}): Env {
  const env: Env = { HOME: home, USERPROFILE: home, TZ: 'UTC' };
  for (const name of INHERITED) {
    const value = process.env[name];
    if (value !== undefined) env[name] = value;
  }
  return { ...env, ...extra };
}

/** A Node program whose time and memory are measured. */
export class Child {
  private readonly process: ChildProcess;
  private readonly startedAt = performance.now();
  private readonly closed: Promise<unknown>;
  private endedAt: number | null = null;
  private lastUsage: Usage | null = null;
  private stdout = '';
  private stderr = '';

  constructor(
    private readonly args: string[],
    env: Env,
  ) {
    this.process = spawn(process.execPath, ['--import', PROBE, ...args], {
      env,
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    });
    this.process.on('message', (usage: Usage) => (this.lastUsage = usage));
    this.process.stdout?.setEncoding('utf8').on('data', (text: string) => (this.stdout += text));
    this.process.stderr?.setEncoding('utf8').on('data', (text: string) => {
      this.stderr = (this.stderr + text).slice(-KEPT_STDERR_CHARACTERS);
    });
    this.closed = once(this.process, 'close').then(() => (this.endedAt = performance.now()));
  }

  /** Waits for its end, and throws unless it succeeded. */
  async finished(): Promise<Measured> {
    await this.closed;
    const { lastUsage, endedAt, stdout } = this;
    if (this.process.exitCode !== 0 || !lastUsage || endedAt === null) throw this.failure('failed');
    return { ...lastUsage, wallMs: endedAt - this.startedAt, stdout };
  }

  /** Waits until it has printed something that matches, and gives that. */
  printed(pattern: RegExp): Promise<string> {
    return this.until(`it printed ${pattern}`, () => pattern.exec(this.stdout)?.[0]);
  }

  /** What it has used so far. */
  async usage(): Promise<Usage> {
    this.lastUsage = null;
    this.process.send('usage');
    return this.until('it reported its usage', () => this.lastUsage);
  }

  /** Asks until the answer is truthy. Throws if the process ends first, or patience does. */
  async until<Answer>(
    what: string,
    ask: () => Answer | Promise<Answer>,
    patienceMs = 600_000,
  ): Promise<NonNullable<Answer>> {
    const deadline = performance.now() + patienceMs;
    for (;;) {
      const answer = await ask();
      if (answer) return answer;
      if (this.endedAt !== null) throw this.failure(`ended before ${what}`);
      if (performance.now() > deadline) throw this.failure(`ran out of time before ${what}`);
      await sleep(POLL_MS);
    }
  }

  async stop(): Promise<void> {
    this.process.kill('SIGTERM');
    await this.closed;
  }

  private failure(what: string): Error {
    return new Error(`"${this.args.join(' ')}" ${what}.\n${this.stderr}`.trim());
  }
}
