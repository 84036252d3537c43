import { formatDuration, Laptop, medianOf, megabytes, type Bench } from '../harness';

const RUNS = 3;

/** `stats` and `last`, without a cache and with one. */
export async function localReports({ input, scope, report }: Bench): Promise<void> {
  const laptop = new Laptop(scope, input.home);
  const first = await laptop.run('stats', '--json');
  const timeOf = (command: string): Promise<number> =>
    medianOf(RUNS, async () => (await laptop.run(command)).wallMs);

  report({
    label: 'stats, first run',
    value: first.wallMs,
    unit: 'floor',
    atMost: 1,
    note: `${formatDuration(first.cpuMs)} of CPU, ${megabytes(first.peakBytes).toFixed(0)} MB`,
  });
  report({ label: 'stats, again', value: await timeOf('stats'), unit: 'floor', atMost: 0.14 });
  report({ label: 'last', value: await timeOf('last'), unit: 'floor', atMost: 0.14 });
}
