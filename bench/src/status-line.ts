import { spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cleanEnv, formatDuration, medianOf, type Bench } from './harness';
import { pathInRepository } from './harness/scope';

const RUNS = 21;
const RESETS_AT = Math.floor(Date.now() / 1000) + 3600;

/** The agent keeps its projects' history beside its account, in about 200 kB here. */
const SETTINGS = JSON.stringify({
  oauthAccount: { accountUuid: 'bench' },
  projects: Array.from({ length: 2000 }, (_, place) => ({ place, history: 'x'.repeat(80) })),
});

function statusAt(percent: number): string {
  const limit = { used_percentage: percent, resets_at: RESETS_AT };
  return JSON.stringify({ rate_limits: { five_hour: limit, seven_day: limit } });
}

/** The tap with news to record, each time beside a Node that runs an empty file. */
export async function statusLine({ scope, report }: Bench): Promise<void> {
  const [home, own] = [scope.folder(), scope.folder()];
  const env = cleanEnv(home, { BURNWHY_HOME: own });
  const empty = join(home, 'empty.js');
  writeFileSync(empty, '');
  writeFileSync(join(home, '.claude.json'), SETTINGS);
  const run = (args: string[], input?: string): { ms: number; stdout: string } => {
    const start = performance.now();
    const { stdout } = spawnSync(process.execPath, args, { env, input, encoding: 'utf8' });
    return { ms: performance.now() - start, stdout };
  };

  let percent = 0;
  const added = await medianOf(RUNS, () => {
    const status = statusAt(++percent);
    const tap = run([pathInRepository('bin/burnwhy.js'), 'statusline-tap'], status);
    if (tap.stdout !== status) throw new Error('The tap changed its input.');
    return Promise.resolve(tap.ms - run([empty]).ms);
  });
  if (readdirSync(join(own, 'state/plan-limits')).length !== 1) {
    throw new Error('The tap recorded nothing.');
  }
  const bare = await medianOf(RUNS, () => Promise.resolve(run([empty]).ms));
  report({
    label: "statusline-tap, added to Node's start",
    value: added,
    unit: 'ms',
    atMost: 50,
    note: `Node alone: ${formatDuration(bare)}`,
  });
}
