import { setFlagsFromString } from 'node:v8';

/**
 * V8 11, which Node 20 has, goes straight to its slowest compiler, and in a run of seconds that takes
 * the cores from the work. Later versions have a quicker one in between, and lack this flag.
 */
export function optimiseLater(): void {
  if (process.versions.v8.startsWith('11.')) setFlagsFromString('--interrupt-budget=1000000');
}
