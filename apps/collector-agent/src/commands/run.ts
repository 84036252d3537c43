import { counted } from '@burnwhy/contract';
import { ownFolders } from '../machine/folders';
import { Watch, type WatchEvents } from '../shipping/watch';
import { requireConnection } from '../state/connection';
import { asOnlyShipper } from '../state/lock';
import { print, problemReporter, warn } from '../terminal/output';
import {
  announcePolicyChange,
  summaryOf,
  warnOfDiscarded,
  warnOfPlainHttp,
} from '../views/shipping-wording';

export async function run(): Promise<void> {
  const { url } = requireConnection(ownFolders());
  warnOfPlainHttp(url);
  await shipUntil(stopOnSignals().signal, {
    greeting: `Shipping to ${url}. Press Ctrl-C to stop.`,
    report: (news) => print(`${new Date().toISOString()} ${news}`),
  });
}

export function stopOnSignals(): AbortController {
  const stopping = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stopping.abort());
  return stopping;
}

interface Voice {
  greeting: string;
  report: (news: string) => void;
}

export async function shipUntil(stop: AbortSignal, { greeting, report }: Voice): Promise<void> {
  const folders = ownFolders();
  const reportProblem = problemReporter('Holding on to what is unsent.');
  const events: WatchEvents = {
    onProblem: reportProblem,
    onPolicyChange: announcePolicyChange,
    onPause: (paused) => report(paused ? 'Paused.' : 'Resumed.'),
    onShipped: (shipped) => {
      reportProblem(null);
      if (shipped.records > 0) report(summaryOf(shipped));
      warnOfDiscarded(shipped.discarded);
      if (shipped.rejected > 0) warn(`The server rejected ${counted(shipped.rejected, 'record')}.`);
    },
  };
  await asOnlyShipper(folders, () => {
    print(greeting);
    return new Watch(folders, events, stop).runUntilStopped();
  });
}
