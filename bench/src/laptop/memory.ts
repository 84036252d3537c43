import { z } from 'zod';
import { formatDuration, megabytes, type Bench } from '../harness';
import { homeOfManyFiles, homeOfOneFile } from './homes';
import { laptopWithSink } from './sink';

const shippedSchema = z.object({ sources: z.int(), records: z.int().positive() });

/** The peak resident memory of a first `sync`, over three shapes of history. */
export async function syncMemory({ input, scope, report }: Bench): Promise<void> {
  const homes: [string, () => string][] = [
    ['sync, peak memory', () => input.home],
    ['  all in one file', () => homeOfOneFile(scope, input)],
    ['  ten times the files', () => homeOfManyFiles(scope, input, 10 * input.logs.length)],
  ];
  for (const [label, home] of homes) {
    const laptop = await laptopWithSink(scope, home());
    const { peakBytes, cpuMs, stdout } = await laptop.run('sync', '--json');
    const { sources, records } = shippedSchema.parse(JSON.parse(stdout));
    const note = `${records} records of ${sources} files, ${formatDuration(cpuMs)} of CPU`;
    report({ label, value: megabytes(peakBytes), unit: 'MB', atMost: 150, note });
  }
}
