import { sumOf } from '@burnwhy/contract';
import { availableParallelism } from 'node:os';
import {
  MessageChannel,
  receiveMessageOnPort,
  Worker,
  type MessagePort,
} from 'node:worker_threads';
import type { Checkouts } from '../machine/checkouts';
import type { FoundSource } from '../machine/stores';
import type { Job, PackedSource, Task, ThreadData, ThreadResult } from './messages';

const MAX_THREADS = 6;

/** A database is read from a private copy, which a thread that is ended would leave behind. */
function canTravel({ sources }: Task): boolean {
  return sources.every(({ source }) => source.kind === 'log');
}

export function bytesOf({ sources }: Task): number {
  return sumOf(sources, ({ source }) => source.size);
}

/** How many threads besides this one are worth their start, given the bytes that repay one. */
export function helpersFor(tasks: readonly Task[], bytesPerThread: number): number {
  const shared = tasks.filter(canTravel);
  const worthwhile = Math.floor(sumOf(shared, bytesOf) / bytesPerThread);
  return Math.max(0, Math.min(worthwhile, shared.length, availableParallelism(), MAX_THREADS) - 1);
}

interface Doers<Own, Result> {
  /** It remembers the checkouts that the other threads have met. */
  checkouts: Checkouts;
  doHere: (task: Own) => Result;
  adopt: (json: string, task: Own) => Result;
}

/**
 * Shares tasks between this thread and some helpers. This one never waits: it does whatever has
 * not come back when nothing else is left, so a helper that fails to start or dies costs only time.
 */
export class ThreadPool<Own extends Task> {
  readonly helpers: { worker: Worker; port: MessagePort }[];
  private readonly next = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));

  /** The build puts the helpers' bundle beside this one. */
  constructor(
    private readonly tasks: readonly Own[],
    job: Job,
    helpers: number,
    script = new URL('reader-thread.js', import.meta.url),
  ) {
    this.helpers = Array.from({ length: helpers }, () => this.start(job, script));
  }

  /** In the order of the tasks. The helpers end when the caller stops asking. */
  *results<Result>({ checkouts, doHere, adopt }: Doers<Own, Result>): Generator<Result> {
    const done = new Map<number, Result>();
    try {
      for (const [awaited, task] of this.tasks.entries()) {
        while (!done.has(awaited)) {
          const mail = this.nextMail();
          const index = mail?.index ?? (canTravel(task) ? this.take(awaited) : awaited);
          const own = this.tasks[index];
          if (!own || index < awaited || done.has(index)) continue;
          for (const directory of mail?.directories ?? []) checkouts.around(directory);
          done.set(index, mail ? adopt(mail.json, own) : doHere(own));
        }
        yield done.get(awaited) as Result;
        done.delete(awaited);
      }
    } finally {
      for (const { worker } of this.helpers) void worker.terminate();
    }
  }

  private take(awaited: number): number {
    const index = Atomics.add(this.next, 0, 1);
    return index < this.tasks.length ? index : awaited;
  }

  private nextMail(): ThreadResult | undefined {
    for (const { port } of this.helpers) {
      const mail = receiveMessageOnPort(port);
      if (mail) return mail.message as ThreadResult;
    }
    return undefined;
  }

  private start(job: Job, script: URL): { worker: Worker; port: MessagePort } {
    const { port1, port2 } = new MessageChannel();
    const pack = ({ source, store }: FoundSource): PackedSource => ({
      source,
      siblings: store.sources,
    });
    const tasks = this.tasks.map((task) =>
      canTravel(task) ? { ...task, sources: task.sources.map(pack) } : null,
    );
    const workerData: ThreadData = { job, tasks, next: this.next, port: port2 };
    const worker = new Worker(script, { workerData, transferList: [port2] });
    worker.on('error', () => undefined).unref();
    return { worker, port: port1 };
  }
}
