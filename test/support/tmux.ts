import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { cleanEnv } from './environment';
import { describeWith } from './optional';
import { scratchDir } from './scratch';

export const describeWithTmux = describeWith('tmux', spawnSync('tmux', ['-V']).status === 0);

/** A tmux server on a socket of its own. The first session starts it. */
export class TmuxServer {
  private readonly folder = scratchDir();
  readonly socket = join(this.folder, 'tmux');

  run(...command: string[]) {
    const env = cleanEnv(this.folder);
    return spawnSync('tmux', ['-S', this.socket, ...command], { env, encoding: 'utf8' }).stdout;
  }

  stop() {
    this.run('kill-server');
  }
}
