import { discoverStores, type Source } from '@burnwhy/normalize';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cleanEnv } from './child';
import { medianOf } from './repeat';
import type { Scope } from './scope';

/** The home that the benchmark was given. Nothing may be written in it. */
export interface Input {
  home: string;
  /** Its transcripts that are plain lines of JSON. */
  logs: Source[];
  bytes: number;
  /** How long one thread takes to run JSON.parse on every line of them. */
  floorMs: number;
}

const FLOOR_RUNS = 3;

export async function measureInput(scope: Scope, home: string): Promise<Input> {
  const scratch = scope.folder();
  const own = { state: scratch, cache: scratch };
  const logs = discoverStores({ home, platform: process.platform, env: {}, own })
    .flatMap(({ sources }) => sources)
    .filter(({ kind, path }) => kind === 'log' && path.endsWith('.jsonl'));
  if (logs.length === 0) throw new Error(`${home} holds no JSON Lines transcript of any agent.`);

  const list = join(scratch, 'logs.json');
  writeFileSync(list, JSON.stringify(logs.map(({ path }) => path)));
  const floorMs = await medianOf(FLOOR_RUNS, async () => {
    const run = await scope.start('bench/dist/floor.js', [list], cleanEnv(scratch)).finished();
    return run.wallMs;
  });
  return { home, logs, bytes: logs.reduce((sum, { size }) => sum + size, 0), floorMs };
}
