import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { eventually } from './eventually';

export interface Outcome {
  /** -1 when a signal ended the process. */
  code: number;
  stdout: string;
  stderr: string;
}

/** A process whose output is kept, for assertions and for the report of a failure. */
export class Child {
  stdout = '';
  stderr = '';
  /** Settles once the process has ended and nothing holds its output open. */
  readonly outcome: Promise<Outcome>;
  private readonly process: ChildProcess;
  private closed = false;

  constructor(program: string, args: string[], options: SpawnOptions = {}) {
    this.process = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
    this.process.stdout?.setEncoding('utf8').on('data', (text: string) => (this.stdout += text));
    this.process.stderr?.setEncoding('utf8').on('data', (text: string) => (this.stderr += text));
    this.process.on('error', (error) => (this.stderr += error.message));
    this.outcome = new Promise((resolve) => {
      this.process.once('close', (code) => {
        this.closed = true;
        resolve({ code: code ?? -1, stdout: this.stdout, stderr: this.stderr });
      });
    });
  }

  get pid(): number {
    return this.process.pid!;
  }

  /** Like `eventually`, but fails at once, with the output, if the process ends first. */
  async until<T>(
    what: string,
    ask: () => T | Promise<T>,
    patienceMs?: number,
  ): Promise<NonNullable<T>> {
    const askWhileAlive = async () => {
      const wasClosed = this.closed;
      const answer = await ask();
      if (!answer && wasClosed) throw new Error(`The process ended before ${what}.`);
      return answer;
    };
    try {
      return await eventually(what, askWhileAlive, patienceMs);
    } catch (error) {
      throw new Error(`${String(error)}\n${this.stdout}${this.stderr}`, { cause: error });
    }
  }

  async printed(pattern: RegExp, patienceMs?: number): Promise<string> {
    const find = () => pattern.exec(this.stdout);
    const [match] = await this.until(`printing ${pattern}`, find, patienceMs);
    return match;
  }

  stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<Outcome> {
    this.process.kill(signal);
    return this.outcome;
  }
}
