import { STATUS_LINE, type Status } from '@burnwhy/normalize/status-line';
import { closeSync, fstatSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename } from 'node:path';
import { ownFolders } from '../machine/folders';
import { inputChunks, writeIfPossible } from './plain-io';
import { recordLimits } from './tapped-limits';

/** Far more than any status. What is longer only passes through. */
const MAX_STATUS_BYTES = 1024 * 1024;

function readInput(passesThrough: boolean): string {
  const chunks: Buffer[] = [];
  let size = 0;
  for (const chunk of inputChunks()) {
    if (passesThrough) writeIfPossible(chunk);
    size += chunk.length;
    if (size <= MAX_STATUS_BYTES) chunks.push(chunk);
  }
  // The next command waits for the end of its input, and should not wait for the recording too.
  if (passesThrough) closeSync(1);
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
export function tap({ line = false }: { line?: boolean }): void {
  if (fstatSync(0).isCharacterDevice() && process.stdin.isTTY) {
    process.stderr.write('burnwhy: statusline-tap is for the status line. See its --help.\n');
    process.exitCode = 2;
    return;
  }
  try {
    const { agent, statusIn, readAccount } = STATUS_LINE;
    const status = statusIn(JSON.parse(readInput(!line).trim()));
    if (!status) return;
    const at = Date.now();
    if (line) writeIfPossible(Buffer.from(`${lineOf(status, at)}\n`));
    if (status.limits.length === 0) return;
    const account = readAccount({ home: homedir(), platform: process.platform, env: process.env });
    recordLimits(ownFolders(), { agent, account, at, limits: status.limits });
  } catch {
    // The input was no JSON, or there is no home to record it in.
  }
}
