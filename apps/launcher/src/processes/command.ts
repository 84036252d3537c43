import { spawn, type ChildProcess } from 'node:child_process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { Failure } from '../failure';

export type Program = 'burnwhy' | 'burnwhy-server';

export interface CommandOptions {
  env: NodeJS.ProcessEnv;
  /** Where standard error goes: to the person, or line by line to a listener. Else it is kept. */
  stderr?: 'inherit' | ((line: string) => void);
}

export interface Outcome {
  /** Null when a signal ended the command. */
  code: number | null;
  stdout: string;
  stderr: string;
}

/** Of a command that runs for weeks, only the end of its output is worth keeping. */
const KEPT_CHARACTERS = 1_000_000;

/** A child that ignores SIGTERM for this long is stuck. */
const STOP_GRACE_MS = 60_000;

/** One run of one of the two built commands. */
export class Command {
  readonly outcome: Promise<Outcome>;
  private readonly child: ChildProcess;

  constructor(
    private readonly program: Program,
    private readonly args: string[],
    { env, stderr }: CommandOptions,
  ) {
    // This file runs as part of dist/launcher/main.js.
    const tether = new URL('tether.js', import.meta.url).href;
    const script = fileURLToPath(new URL(`../../bin/${program}.js`, import.meta.url));
    this.child = spawn(process.execPath, ['--import', tether, script, ...args], {
      env,
      stdio: ['ignore', 'pipe', stderr === 'inherit' ? 'inherit' : 'pipe', 'ipc'],
    });

    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr'] as const) {
      this.child[name]?.setEncoding('utf8').on('data', (text: string) => {
        output[name] = (output[name] + text).slice(-KEPT_CHARACTERS);
      });
    }
    if (typeof stderr === 'function' && this.child.stderr) {
      createInterface(this.child.stderr).on('line', stderr);
    }
    this.child.on('error', (error) => (output.stderr += error.message));
    this.outcome = new Promise((resolve) => {
      this.child.once('close', (code) => resolve({ code, ...output }));
    });
  }

  /** What the command printed. Throws unless it succeeded. */
  async output(): Promise<string> {
    const { code, stdout, stderr } = await this.outcome;
    if (code === 0) return stdout.trim();
    const name = `${this.program} ${this.args.join(' ')}`;
    throw new Failure(`"${name}" failed.\n${stderr}`.trim(), code ?? 1);
  }

  async stop(): Promise<void> {
    this.child.kill('SIGTERM');
    const deadline = setTimeout(() => this.child.kill('SIGKILL'), STOP_GRACE_MS);
    await this.outcome;
    clearTimeout(deadline);
  }
}
