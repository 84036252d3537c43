import { t } from '@burnwhy/messages';
import { ownFolders } from '../machine/folders';
import { Watch, type WatchEvents } from '../shipping/watch';
import { requireConnection } from '../state/connection';
import { asOnlyShipper } from '../state/lock';
import { print, problemReporter, warn } from '../terminal/output';
import { recordCount } from '../views/counts';
import {
  announceLostData,
  announcePolicyChange,
  summaryOf,
  warnOfDiscarded,
  warnOfPlainHttp,
} from '../views/shipping-wording';

export async function run(): Promise<void> {
  const { url } = requireConnection(ownFolders());
  warnOfPlainHttp(url);
  await shipUntil(stopOnSignals().signal, {
    greeting: t('Shipping to {url}. Press Ctrl-C to stop.', { url }),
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
  const reportProblem = problemReporter(t('Holding on to what is unsent.'));
  const events: WatchEvents = {
    onProblem: reportProblem,
    onPolicyChange: announcePolicyChange,
    onPause: (paused) => report(paused ? t('Paused.') : t('Resumed.')),
    onLostData: announceLostData,
    onShipped: (shipped) => {
      reportProblem(null);
      if (shipped.records > 0) report(summaryOf(shipped));
      warnOfDiscarded(shipped.discarded);
      if (shipped.rejected > 0) {
        warn(t('The server rejected {records}.', { records: recordCount(shipped.rejected) }));
      }
    },
  };
  await asOnlyShipper(folders, () => {
    print(greeting);
    return new Watch(folders, events, stop).runUntilStopped();
  });
}
