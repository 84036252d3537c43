import { t } from '@burnwhy/messages';
import { runProgramAsync, type RunOptions } from '../machine/programs';
import { Refusal } from './refusal';

/** Even without a shell, tmux ends a command at an argument that ends in a semicolon. */
function literal(argument: string): string {
  return argument.replace(/;$/, '\\;');
}

/** One tmux server: that at `socket`, else the one that `tmux` by itself would talk to. */
export class Tmux {
  constructor(readonly socket?: string) {}

  /** Runs one command. Give nobody's text to an option that tmux expands, such as `-c` or `-s`. */
  async run(command: readonly string[], options?: RunOptions): Promise<string> {
    const server = this.socket === undefined ? [] : ['-S', this.socket];
    // Without -u, a client in the C locale is given underscores for all that is not ASCII.
    const args = ['-u', ...server, ...command.map(literal)];
    const { ok, stdout, fault } = await runProgramAsync('tmux', args, options);
    if (!ok) throw new Refusal(t('tmux could not do it: {fault}.', { fault }));
    return stdout.toString();
  }
}
