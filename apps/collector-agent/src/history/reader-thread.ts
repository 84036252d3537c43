// The entry of a thread that reads logs for their usage. It writes no file: the main thread does.

import { DIALECTS } from '@burnwhy/normalize';
import { workerData } from 'node:worker_threads';
import { localTerms } from '../sources/progress';
import { readingContext } from '../sources/reading-context';
import { readOn } from './cached-source';
import type { ThreadData, ThreadResult } from './reader-threads';

const { folders, device, edition, skims, logs, next, port } = workerData as ThreadData;
const context = readingContext(folders, { device, terms: localTerms(), usageOnly: true, skims });
const directories: string[] = [];
context.checkouts.leaveRememberingTo((directory) => directories.push(directory));

for (;;) {
  const index = Atomics.add(next, 0, 1);
  const log = logs[index];
  const dialect = DIALECTS.find(({ id }) => id === log?.source.agent);
  if (!log || !dialect) break;

  const store = { dialect, sources: log.siblings, locations: [], unreadable: [] };
  const json = JSON.stringify(readOn({ source: log.source, store }, null, edition, context));
  port.postMessage({ index, json, directories: directories.splice(0) } satisfies ThreadResult);
}
