import { EXIT } from '../errors';
import { ownFolders, type Folders } from '../machine/folders';
import { findStores, sourcesOf } from '../machine/stores';
import { ShippingHeld, type Patience } from '../shipping/retry';
import { Shipper, type Shipped } from '../shipping/shipper';
import { describeFaults, faultsOf, isForbidden, type Faults } from '../sources/faults';
import { noteActivity } from '../state/activity';
import { requireConnection, type Connection } from '../state/connection';
import { asOnlyShipper } from '../state/lock';
import { quarantineFile } from '../state/quarantine';
import { counted, formatCount } from '../terminal/format';
import { print, printJson, problemReporter, showProgress, warn } from '../terminal/output';

interface SyncOptions {
  retryFor: number;
  all?: boolean;
  json?: boolean;
}

export async function sync({ retryFor, all = false, json }: SyncOptions): Promise<void> {
  const folders = ownFolders();
  const connection = requireConnection(folders);
  const reportProblem = problemReporter('Trying again.');
  const patience: Patience = {
    forMs: retryFor * 1000,
    onRetry: ({ message }) => reportProblem(message),
  };

  try {
    const { shipped, faults } = await asOnlyShipper(folders, () =>
      shipEverything(folders, connection, patience, all),
    );
    showProgress('');
    if (json) printJson({ ...shipped, ...faults });
    else print(summaryOf(shipped));
    warnOfLosses(folders, shipped, faults);
    if (faults.unreadable.some(({ reason }) => isForbidden(reason))) process.exitCode = EXIT.undone;
  } catch (error) {
    if (error instanceof ShippingHeld) {
      noteActivity(folders, { problem: error.message });
      error.message += ' Nothing is lost: the next sync goes on from here.';
    }
    throw error;
  }
}

async function shipEverything(
  folders: Folders,
  connection: Connection,
  patience: Patience,
  fromTheStart: boolean,
): Promise<{ shipped: Shipped; faults: Faults }> {
  const shipper = await Shipper.open(folders, connection, patience);
  for (const change of shipper.policyChanges) announcePolicyChange(change);
  if (fromTheStart) shipper.checkpoints.forgetAll();
  const stores = findStores();
  const sources = sourcesOf(stores);
  const pending = shipper.pending(sources);
  const shipped = await shipper.ship(pending, ({ sources: done, records }) => {
    const share = `${formatCount(done)} of ${counted(pending.length, 'transcript')}`;
    showProgress(`Shipping: ${share}, ${counted(records, 'record')}`);
  });
  shipper.checkpoints.forgetVanished(sources.map(({ source }) => source.path));
  const read = pending.flatMap(
    ({ source }) => shipper.checkpoints.read(source.path)?.progress ?? [],
  );
  return { shipped, faults: faultsOf(stores, read) };
}

export function announcePolicyChange(change: string): void {
  warn(`Team policy: ${change}`);
}

export function summaryOf({ sources, records }: Shipped): string {
  if (sources === 0 && records === 0) return 'Nothing new to ship.';
  return `Shipped ${counted(records, 'record')} from ${counted(sources, 'transcript')}.`;
}

function warnOfLosses(folders: Folders, { rejected }: Shipped, faults: Faults): void {
  const { malformedLines, oversizedLines, unreadable } = faults;
  const skipped = describeFaults({ malformedLines, oversizedLines, unreadable });
  if (skipped) warn(`Skipped ${skipped}. "burnwhy status" has the details.`);
  if (rejected > 0) {
    warn(`The server rejected ${counted(rejected, 'record')}; see ${quarantineFile(folders)}.`);
  }
}
