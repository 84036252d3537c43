// Loaded into each measured process. It reports what the process has used when asked, and at exit.

import { existsSync, readFileSync } from 'node:fs';
import type { Usage } from '../harness/child';

const LINUX_STATUS = '/proc/self/status';

/** Linux's `maxRSS` also counts the memory of the parent that the process was forked from. */
function memoryKibibytes(): number {
  const status = existsSync(LINUX_STATUS) ? readFileSync(LINUX_STATUS, 'utf8') : '';
  return Number(/^VmHWM:\s*(\d+)/m.exec(status)?.[1] ?? process.resourceUsage().maxRSS);
}

function report(): void {
  const { user, system } = process.cpuUsage();
  const usage: Usage = {
    cpuMs: (user + system) / 1000,
    bytes: process.memoryUsage.rss(),
    peakBytes: memoryKibibytes() * 1024,
  };
  if (process.connected) process.send?.(usage);
}

// Worker threads load this too, and have no channel.
if (process.send) {
  process.on('message', report).on('exit', report);
  process.channel?.unref();
}
