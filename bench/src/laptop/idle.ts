import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { formatDuration, megabytes, type Bench, type Child, type Usage } from '../harness';
import { homeOfManyFiles } from './homes';
import { laptopWithSink } from './sink';

const FILES = 10_000;
/** Longer than the pause between the shipper's first two looks. */
const CALM_MS = 10_000;
/** Less than one collection of the whole heap, of which V8 makes a few once work has ended. */
const CALM_CPU_MS = 30;
const WINDOW_MS = 30_000;
/** How often the shipper lists this many files without a sign, and consults their checkpoints. */
const LISTING_MS = 300_000;
const REVIEW_MS = 2_000_000;

/** Waits out the work at hand. A shipper that never calms down is measured as it is. */
async function whenCalm(shipper: Child): Promise<Usage> {
  let usage = await shipper.usage();
  for (let round = 0; round < 6; round++) {
    const before = usage;
    await sleep(CALM_MS);
    usage = await shipper.usage();
    if (usage.cpuMs - before.cpuMs < CALM_CPU_MS) break;
  }
  return usage;
}

/** `burnwhy run` over a long history in which nothing happens. */
export async function idleShipper({ input, scope, report }: Bench): Promise<void> {
  const laptop = await laptopWithSink(scope, homeOfManyFiles(scope, input, FILES));
  const first = await laptop.run('sync', '--json');
  z.object({ sources: z.literal(FILES) }).parse(JSON.parse(first.stdout));
  // No review falls in the window, so a whole `sync` with nothing to send stands for one.
  const review = await laptop.run('sync');

  const shipper = laptop.start('run');
  const start = await whenCalm(shipper);
  await sleep(WINDOW_MS);
  const end = await shipper.usage();
  // Nor does a listing, so a stray file brings one about.
  writeFileSync(join(laptop.env.BURNWHY_HOME ?? '', 'stray'), '');
  const listingMs = (await whenCalm(shipper)).cpuMs - end.cpuMs;

  const quietMs = end.cpuMs - start.cpuMs;
  const [quiet, listing, whole] = [quietMs, listingMs, review.cpuMs].map(formatDuration);
  report({
    label: 'idle over 10,000 files, share of a core',
    value: 100 * (quietMs / WINDOW_MS + listingMs / LISTING_MS + review.cpuMs / REVIEW_MS),
    unit: '%',
    atMost: 0.5,
    note: `${quiet} in 30 s, ${listing} a listing, ${whole} a review`,
  });
  const note = `${megabytes(end.peakBytes).toFixed(0)} MB at its peak`;
  report({ label: '  resident memory', value: megabytes(end.bytes), unit: 'MB', atMost: 80, note });
}
