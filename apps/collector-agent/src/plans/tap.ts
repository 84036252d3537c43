import { STATUS_LINE, type Status } from '@burnwhy/normalize/status-line';
import { homedir } from 'node:os';
import { basename } from 'node:path';
import { ownFolders } from '../machine/folders';
import { recordLimits } from './tapped-limits';

/** Far more than any status. What is longer only passes through. */
const MAX_STATUS_BYTES = 1024 * 1024;

async function readInput(passesThrough: boolean): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    if (passesThrough) process.stdout.write(chunk);
    size += chunk.length;
    if (size <= MAX_STATUS_BYTES) chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

function lineOf({ model, directory, contextShare, limits }: Status, now: number): string {
  const percent = (share: number): string => `${Math.round(share * 100)}%`;
  const span = (hours: number): string => (hours < 24 ? `${hours}h` : `${hours / 24}d`);
  const parts = [
    model ?? [],
    directory === null ? [] : basename(directory),
    contextShare === null ? [] : `context ${percent(contextShare)}`,
    limits
      .filter(({ resetsAt }) => resetsAt > now)
      .map(({ minutes, usedShare }) => `${span(minutes / 60)} ${percent(usedShare)}`),
  ];
  return parts
    .flat()
    .join(' · ')
    .replace(/\p{Cc}/gu, '\uFFFD');
}

/** It never fails, since that would blank the status line that it stands in front of. */
export async function tap({ line = false }: { line?: boolean }): Promise<void> {
  if (process.stdin.isTTY) {
    process.stderr.write('burnwhy: statusline-tap is for the status line. See its --help.\n');
    process.exitCode = 2;
    return;
  }
  // The next command in the pipe need not read its input.
  process.stdout.on('error', () => undefined);
  try {
    const { agent, statusIn, readAccount } = STATUS_LINE;
    const status = statusIn(JSON.parse((await readInput(!line)).trim()));
    if (!status) return;
    const at = Date.now();
    if (line) process.stdout.write(`${lineOf(status, at)}\n`);
    if (status.limits.length === 0) return;
    const account = readAccount({ home: homedir(), platform: process.platform, env: process.env });
    recordLimits(ownFolders(), { agent, account, at, limits: status.limits });
  } catch {
    // The input was no JSON, or there is no home to record it in.
  }
}
