import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { basename } from 'node:path';
import { EmbeddedPostgresError } from './error';

/** Runs a program to its end and returns what it printed. A failure quotes its last lines. */
export async function run(
  program: string,
  args: string[],
  options: SpawnOptions = {},
): Promise<string> {
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding('utf8').on('data', (text: string) => (output += text));
  }
  await once(child, 'close');
  if (child.exitCode === 0) return output;
  throw new EmbeddedPostgresError(`${basename(program)} failed:\n${lastLines(output)}`);
}

export function lastLines(text: string): string {
  return text.trim().split('\n').slice(-10).join('\n');
}
