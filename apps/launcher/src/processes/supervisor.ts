import { Failure } from '../failure';
import { Command, type CommandOptions, type Program } from './command';

/** Starts every child process, and so can stop them all. */
export class Supervisor {
  stopping = false;
  readonly stopRequested: Promise<void>;
  private readonly running = new Set<Command>();

  constructor() {
    this.stopRequested = new Promise((resolve) => {
      onStopRequest(() => {
        this.stopping = true;
        resolve();
      });
    });
  }

  start(program: Program, args: string[], options: CommandOptions): Command {
    if (this.stopping) throw new Failure('Burnwhy is stopping.');
    const command = new Command(program, args, options);
    this.running.add(command);
    void command.outcome.then(() => this.running.delete(command));
    return command;
  }

  /** Newest first, so that the server outlasts whatever talks to it. */
  async stopAll(): Promise<void> {
    this.stopping = true;
    for (const command of [...this.running].reverse()) await command.stop();
  }
}

function onStopRequest(stop: () => void): void {
  // The listeners stay, since npm passes on a Ctrl-C that has already arrived from the terminal.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);
  // A closed terminal or pipe must not crash the launcher before it has cleaned up.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
}
