import { sumOf } from '@burnwhy/contract';
import type { AgentStore } from '@burnwhy/normalize';
import type { Device } from '@burnwhy/privacy';
import { availableParallelism } from 'node:os';
import {
  MessageChannel,
  receiveMessageOnPort,
  Worker,
  type MessagePort,
} from 'node:worker_threads';
import type { Folders } from '../machine/folders';
import type { FoundSource } from '../machine/stores';

/** Starting a thread costs about as much as reading half of this. */
const BYTES_PER_THREAD = 64_000_000;
const MAX_THREADS = 6;

/** What a thread needs in order to read usage as the main one does. */
export interface ThreadSetup {
  folders: Folders;
  device: Device;
  edition: string;
  skims: boolean;
}

export interface ThreadData extends ThreadSetup {
  /** A dialect cannot be copied to a thread, so it is named. */
  logs: { source: FoundSource['source']; siblings: AgentStore['sources'] }[];
  /** Its one element is the place in `logs` of the next that nobody has taken. */
  next: Int32Array;
  port: MessagePort;
}

export interface ThreadResult {
  index: number;
  /** A `CachedSource`. Text crosses between threads several times as fast as objects do. */
  json: string;
  /** The working directories that the thread has met since its last result. */
  directories: string[];
}

interface Readers {
  readHere: (found: FoundSource) => void;
  adopt: (found: FoundSource, result: ThreadResult) => void;
}

export function threadsFor(logs: readonly FoundSource[]): number {
  const worthwhile = Math.floor(sumOf(logs, ({ source }) => source.size) / BYTES_PER_THREAD);
  return Math.min(worthwhile, logs.length, availableParallelism(), MAX_THREADS);
}

/**
 * Reads each log once, on this thread or another. This one never waits: at the end it reads
 * whatever has not come back, so a thread that fails to start or dies costs only time.
 */
export function readOnThreads(
  given: readonly FoundSource[],
  threads: number,
  setup: ThreadSetup,
  { readHere, adopt }: Readers,
): void {
  // The largest first, so that what is read twice at the end is small.
  const logs = given.toSorted((left, right) => right.source.size - left.source.size);
  const next = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const helpers = Array.from({ length: threads - 1 }, () => startThread(logs, next, setup));
  const unread = new Set(logs);

  const collect = (): void => {
    for (const { port } of helpers) {
      for (let mail = receiveMessageOnPort(port); mail; mail = receiveMessageOnPort(port)) {
        const result = mail.message as ThreadResult;
        const found = logs[result.index];
        if (found && unread.delete(found)) adopt(found, result);
      }
    }
  };
  const take = (): FoundSource | undefined => {
    collect();
    const [straggler] = unread;
    return logs[Atomics.add(next, 0, 1)] ?? straggler;
  };

  try {
    for (let found = take(); found; found = take()) {
      unread.delete(found);
      readHere(found);
    }
  } finally {
    for (const { worker } of helpers) void worker.terminate();
  }
}

function startThread(
  logs: readonly FoundSource[],
  next: Int32Array,
  setup: ThreadSetup,
): { worker: Worker; port: MessagePort } {
  const { port1, port2 } = new MessageChannel();
  const workerData: ThreadData = {
    ...setup,
    logs: logs.map(({ source, store }) => ({ source, siblings: store.sources })),
    next,
    port: port2,
  };
  // The build puts that bundle beside this one.
  const script = new URL('reader-thread.js', import.meta.url);
  const worker = new Worker(script, { workerData, transferList: [port2] });
  worker.on('error', () => undefined).unref();
  return { worker, port: port1 };
}
