import { counted } from '@burnwhy/contract';
import { isLoopback } from '../network/proxy';
import type { Shipped } from '../shipping/shipper';
import { describeFaults, type Faults } from '../sources/faults';
import { warn } from '../terminal/output';

// What more than one command says about shipping.

export function announcePolicyChange(change: string): void {
  warn(`Team policy: ${change}`);
}

/** Counts only what the server kept. */
export function summaryOf(shipped: Shipped): string {
  const { sources, discarded, withheldSources } = shipped;
  const records = shipped.records - discarded.records;
  const texts = shipped.texts - discarded.texts;
  const what = counted(records, 'record') + (texts > 0 ? ` and ${counted(texts, 'text')}` : '');
  const sent =
    sources === 0 && shipped.records === 0
      ? 'Nothing new to ship.'
      : `Shipped ${what} from ${counted(sources, 'transcript')}.`;
  return withheldSources > 0 ? `${sent} Withheld ${counted(withheldSources, 'transcript')}.` : sent;
}

export function warnOfDiscarded({ records, texts }: Shipped['discarded']): void {
  if (records + texts === 0) return;
  const what = `${counted(records, 'record')} and ${counted(texts, 'text')}`;
  warn(`The server did not keep ${what}: expired, deleted, or outside the team's limits.`);
}

/** Half-written and unrecognised lines are everyday things, and left to `status`. */
export function warnOfSkipped({ malformedLines, oversizedLines, unreadable }: Faults): void {
  const skipped = describeFaults({ malformedLines, oversizedLines, unreadable });
  if (skipped) warn(`Skipped ${skipped}. "burnwhy status" has the details.`);
}

export function plainHttpWarning(url: string): string | null {
  const address = new URL(url);
  if (address.protocol === 'https:' || isLoopback(address)) return null;
  return `${url} is plain HTTP: anyone on the way can read your token and all that is sent. Use https:// if you can.`;
}

export function warnOfPlainHttp(url: string): void {
  const warning = plainHttpWarning(url);
  if (warning) warn(warning);
}
