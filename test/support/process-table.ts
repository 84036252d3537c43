import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from './eventually';

interface Row {
  pid: number;
  parent: number;
}

/** Without zombies, which linger where nothing reaps orphans, as in a container. */
function livingProcesses(): Row[] {
  const lines = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,stat='], { encoding: 'utf8' });
  return lines
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , state]) => !state!.startsWith('Z'))
    .map(([pid, parent]) => ({ pid: Number(pid), parent: Number(parent) }));
}

/** A process and all its descendants. */
export function familyOf(pid: number, table = livingProcesses()): number[] {
  const children = table.filter((row) => row.parent === pid);
  return [pid, ...children.flatMap((child) => familyOf(child.pid, table))];
}

export function stillAlive(pids: number[]): number[] {
  const living = new Set(livingProcesses().map((row) => row.pid));
  return pids.filter((pid) => living.has(pid));
}

export function killAll(pids: number[]): void {
  for (const pid of pids) {
    try {
      process.kill(pid, 'SIGKILL');
    } catch {
      // It ended with its parent.
    }
  }
}

export function postmasterPid(dataDir: string): number {
  return Number.parseInt(readFileSync(join(dataDir, 'postgres/cluster/postmaster.pid'), 'utf8'));
}

export async function untilGone(pids: number[]): Promise<void> {
  await eventually('processes to end', () => stillAlive(pids).length === 0);
}
