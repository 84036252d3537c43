import { z } from 'zod';
import { formatDuration, Laptop, type Bench } from '../harness';

const findingsSchema = z.object({ hits: z.array(z.unknown()), sessions: z.array(z.unknown()) });

/** What a terminal shows. */
const LATEST = ['--limit', '10'];

const SEARCHES: [label: string, ...args: string[]][] = [
  ['search, a word that is nowhere', 'quincejelly'],
  ['  a rare word, latest 10', 'deadlock', ...LATEST],
  ['  a rare word, every hit', 'deadlock'],
  ['  a common word, latest 10', 'the', ...LATEST],
  ['  is:error, latest 10', 'is:error', ...LATEST],
  ['  cmd: and a word, latest 10', 'cmd:git commit', ...LATEST],
  ['  tool:, latest 10', 'tool:Edit', ...LATEST],
  ['  a common word, every hit', 'the'],
];

/** Each search starts without a cache. */
export async function localSearch({ input, scope, report }: Bench): Promise<void> {
  for (const [label, ...args] of SEARCHES) {
    const run = await new Laptop(scope, input.home).run('search', ...args, '--json');
    const { hits, sessions } = findingsSchema.parse(JSON.parse(run.stdout));
    const note = `${hits.length} hits in ${sessions.length} sessions, ${formatDuration(run.cpuMs)} of CPU`;
    report({ label, value: run.wallMs, unit: 'floor', atMost: 1, note });
  }
}
