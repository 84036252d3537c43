import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchDir } from '../../../../test/support/scratch';

/** Shell scripts in the place of a system's programs, so that no test reaches the real ones. */
export class StandInPrograms {
  private readonly folder = scratchDir();
  private readonly log = join(this.folder, 'calls');
  readonly PATH = `${this.folder}:/usr/bin:/bin`;

  /** A script can keep what it must remember in `$state`. */
  constructor(scripts: Record<string, string>) {
    writeFileSync(this.log, '');
    for (const [name, script] of Object.entries(scripts)) {
      const text = `#!/bin/sh\nstate="$0.state"\nprintf '%s\\n' "${name} $*" >> '${this.log}'\n${script}\n`;
      writeFileSync(join(this.folder, name), text, { mode: 0o755 });
    }
  }

  /** The calls since the last time of asking. */
  takeCalls() {
    const calls = readFileSync(this.log, 'utf8').split('\n').slice(0, -1);
    writeFileSync(this.log, '');
    return calls;
  }
}
