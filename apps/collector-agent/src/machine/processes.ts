import type { Registration } from '@burnwhy/normalize';
import { readFileSync } from 'node:fs';

/** Among the fields of /proc/PID/stat that follow the program's name. */
const START_TIME_FIELD = 19;

/** Null where there is no /proc. */
function statusFieldsOf(pid: number): string[] | null {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    return stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  } catch {
    return null;
  }
}

/** A process that is killed leaves its file behind, and its pid to another. */
export function isRunning({ pid, startTicks }: Pick<Registration, 'pid' | 'startTicks'>): boolean {
  try {
    process.kill(pid, 0);
  } catch {
    // It is gone, or is another user's and so not the agent.
    return false;
  }
  const fields = statusFieldsOf(pid);
  if (!fields) return true;
  return fields[0] !== 'Z' && (startTicks === null || startTicks === fields[START_TIME_FIELD]);
}
