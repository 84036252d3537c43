import { t } from '@burnwhy/messages';
import { execFile, spawnSync } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';

const TIMEOUT_MS = 60_000;
const WAITED_FOR_MS = 10_000;

export interface Outcome {
  ok: boolean;
  stdout: Buffer;
  /** Why it failed, in its own words where it gave any. */
  fault: string;
}

export interface RunOptions {
  input?: string;
  cwd?: string;
}

function unstarted(program: string, error: Error & { code?: unknown }): Outcome {
  const fault =
    error.code === 'ENOENT' ? t('{program} is not installed', { program }) : error.message;
  return { ok: false, stdout: Buffer.alloc(0), fault };
}

function ended(program: string, status: number | null, stdout: Buffer, stderr: Buffer): Outcome {
  const said = stderr.toString().trim().replace(/\s+/g, ' ').replace(/\.$/, '');
  return {
    ok: status === 0,
    stdout,
    fault: said || t('{program} exited with {status}', { program, status: String(status) }),
  };
}

/** Runs one of the system's programs. No shell comes between, so arguments stay text. */
export function runProgram(program: string, args: readonly string[], env = process.env): Outcome {
  const { status, error, stdout, stderr } = spawnSync(program, args, {
    env,
    stdio: ['ignore', 'pipe', 'pipe'],
    timeout: TIMEOUT_MS,
    windowsHide: true,
  });
  return error ? unstarted(program, error) : ended(program, status, stdout, stderr);
}

/** The same for a server, which must go on answering while a person waits for this. */
export function runProgramAsync(
  program: string,
  args: readonly string[],
  { input, cwd }: RunOptions = {},
): Promise<Outcome> {
  const options = { cwd, encoding: 'buffer', timeout: WAITED_FOR_MS, windowsHide: true } as const;
  return new Promise((resolve) => {
    const child = execFile(program, args, options, (error, stdout, stderr) =>
      resolve(
        typeof error?.code === 'string'
          ? unstarted(program, error)
          : ended(program, child.exitCode, stdout, stderr),
      ),
    );
    // It may end without reading its input.
    child.stdin?.on('error', () => undefined).end(input);
  });
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Its path, if it is on the PATH. */
export function findProgram(name: string): string | undefined {
  const folders = process.env.PATH?.split(delimiter).filter(isAbsolute) ?? [];
  return folders.map((folder) => join(folder, name)).find(isProgram);
}
