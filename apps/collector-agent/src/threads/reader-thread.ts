// The entry of a helper thread. It writes no file: the main thread does.

import { DIALECTS } from '@burnwhy/normalize';
import { workerData } from 'node:worker_threads';
import { readOn, usageContext } from '../history/cached-source';
import type { FoundSource } from '../machine/stores';
import type { ReadingContext } from '../sources/reading-context';
import type { Job, PackedSource, Task, ThreadData, ThreadResult } from './messages';

interface Doer {
  context: ReadingContext;
  run: (task: Task) => unknown;
}

async function doerOf(job: Job): Promise<Doer> {
  if (job.kind === 'usage') {
    const context = usageContext(job.folders, job.skims);
    const run = ({ sources: [log] }: Task): unknown =>
      log && readOn(log, null, job.edition, context);
    return { context, run };
  }
  const { settleLanguage } = await import('../language');
  await settleLanguage(job.language);
  const { settingsOf } = await import('../history/settings');
  const { FamilyReader } = await import('../investigation/family-reader');
  const settings = settingsOf(job.folders, job.timeZone, job.rules);
  const reader = new FamilyReader(job.folders, job.quest, settings);
  return { context: reader.context, run: (task) => reader.read(task) };
}

function unpack({ source, siblings }: PackedSource): FoundSource {
  const dialect = DIALECTS.find(({ id }) => id === source.agent);
  if (!dialect) throw new Error(`${source.agent} is no supported agent.`);
  return { source, store: { dialect, sources: siblings, locations: [], unreadable: [] } };
}

const { job, tasks, next, port } = workerData as ThreadData;
const { context, run } = await doerOf(job);
const directories: string[] = [];
context.checkouts.leaveRememberingTo((directory) => directories.push(directory));

for (let index = Atomics.add(next, 0, 1); index < tasks.length; index = Atomics.add(next, 0, 1)) {
  const task = tasks[index];
  if (!task) continue;
  const json = JSON.stringify(run({ ...task, sources: task.sources.map(unpack) }));
  port.postMessage({ index, json, directories: directories.splice(0) } satisfies ThreadResult);
}
