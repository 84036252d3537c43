import { sentences } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { CommandError, EXIT } from '../errors';
import { ownFolders, type Folders } from '../machine/folders';
import { keepHeapSmall } from '../machine/small-heap';
import { findStores, sourcesOf } from '../machine/stores';
import { refuseIfPaused, SettingsChanged } from '../shipping/courier';
import { ShippingHeld } from '../shipping/retry';
import { Shipper, type Shipped } from '../shipping/shipper';
import { faultsIn, faultsOf, isForbidden, type Faults, type SourceFaults } from '../sources/faults';
import { noteProblem } from '../state/activity';
import { asOnlyShipper } from '../state/lock';
import { quarantineFile } from '../state/quarantine';
import { print, printJson, showProgress, warn } from '../terminal/output';
import { recordCount, transcriptCount } from '../views/counts';
import { summaryOf, warnOfDiscarded, warnOfSkipped } from '../views/shipping-wording';
import { openCourier } from './open-courier';

interface SyncOptions {
  retryFor: number;
  all?: boolean;
  json?: boolean;
}

export async function sync(options: SyncOptions): Promise<void> {
  keepHeapSmall();
  const folders = ownFolders();
  try {
    const { shipped, faults } = await asOnlyShipper(folders, () =>
      shipEverything(folders, options),
    );
    showProgress('');
    if (options.json) printJson({ ...shipped, ...faults });
    else print(summaryOf(shipped));
    warnOfSkipped(faults);
    warnOfDiscarded(shipped.discarded);
    if (shipped.rejected > 0) {
      const records = recordCount(shipped.rejected);
      warn(
        t('The server rejected {records}; see {file}.', { records, file: quarantineFile(folders) }),
      );
    }
    if (faults.unreadable.some(isForbidden)) process.exitCode = EXIT.undone;
  } catch (error) {
    if (!(error instanceof ShippingHeld)) throw error;
    noteProblem(folders, error.word);
    throw new CommandError(
      sentences(error.message, t('Nothing is lost: the next sync goes on from here.')),
    );
  }
}

async function shipEverything(
  folders: Folders,
  { retryFor, all }: SyncOptions,
): Promise<{ shipped: Shipped; faults: Faults }> {
  refuseIfPaused(folders);
  const shipper = new Shipper(folders, await openCourier(folders, retryFor));
  if (all) shipper.checkpoints.forgetAll();
  const stores = findStores();
  const sources = sourcesOf(stores);
  if (sources.length === 0)
    warn(t('No transcripts were found. "burnwhy status" says where it looked.'));
  const pending = shipper.pending(sources);
  const read = new Map<string, SourceFaults | null>();
  try {
    const shipped = await shipper.ship(pending, ({ records }, group) => {
      for (const { progress } of group) read.set(progress.path, faultsIn(progress));
      showProgress(
        t('Shipping: {done, number} of {all}, {records}', {
          done: read.size,
          all: transcriptCount(pending.length),
          records: recordCount(records),
        }),
      );
    });
    shipper.checkpoints.forgetVanished(sources.map(({ source }) => source.path));
    const faulty = [...read.values()].filter((faults) => faults !== null);
    return { shipped, faults: faultsOf(stores, faulty) };
  } catch (error) {
    if (error instanceof SettingsChanged) return shipEverything(folders, { retryFor });
    throw error;
  }
}
