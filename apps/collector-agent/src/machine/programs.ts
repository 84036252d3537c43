import { spawnSync } from 'node:child_process';

const TIMEOUT_MS = 60_000;

export interface Outcome {
  ok: boolean;
  stdout: Buffer;
  /** Why it failed, in its own words where it gave any. */
  fault: string;
}

/** Runs one of the system's programs. No shell comes between, so arguments stay text. */
export function runProgram(program: string, args: readonly string[], env = process.env): Outcome {
  const { status, error, stdout, stderr } = spawnSync(program, args, {
    env,
    stdio: ['ignore', 'pipe', 'pipe'],
    timeout: TIMEOUT_MS,
    windowsHide: true,
  });
  if (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    const fault = isMissing ? `${program} is not installed` : error.message;
    return { ok: false, stdout: Buffer.alloc(0), fault };
  }
  const said = stderr.toString().trim().replace(/\s+/g, ' ').replace(/\.$/, '');
  return { ok: status === 0, stdout, fault: said || `${program} exited with ${status}` };
}
