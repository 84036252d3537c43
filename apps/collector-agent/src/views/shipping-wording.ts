import { t } from '@burnwhy/messages';
import { isLoopback } from '../network/proxy';
import type { Shipped } from '../shipping/shipper';
import { describeFaults, type Faults } from '../sources/faults';
import { warn } from '../terminal/output';
import { recordCount } from './counts';

// What more than one command says about shipping.

export function announcePolicyChange(change: string): void {
  warn(t('Team policy: {change}', { change }));
}

export function announceLostData(): void {
  warn(
    t(
      'The server lacks data that it had acknowledged, as after a restore. All history goes again.',
    ),
  );
}

/** Counts only what the server kept. */
export function summaryOf(shipped: Shipped): string {
  const { sources, discarded, withheldSources } = shipped;
  const records = shipped.records - discarded.records;
  const texts = shipped.texts - discarded.texts;
  const what = texts > 0 ? recordsAndTexts(records, texts) : recordCount(records);
  const sent =
    sources === 0 && shipped.records === 0
      ? t('Nothing new to ship.')
      : t('Shipped {what} from {sources, plural, one {# transcript} other {# transcripts}}.', {
          what,
          sources,
        });
  if (withheldSources === 0) return sent;
  return `${sent} ${t('Withheld {count, plural, one {# transcript} other {# transcripts}}.', { count: withheldSources })}`;
}

function recordsAndTexts(records: number, texts: number): string {
  return t(
    '{records, plural, one {# record} other {# records}} and {texts, plural, one {# text} other {# texts}}',
    { records, texts },
  );
}

export function warnOfDiscarded({ records, texts }: Shipped['discarded']): void {
  if (records + texts === 0) return;
  const what = recordsAndTexts(records, texts);
  warn(
    t("The server did not keep {what}: expired, deleted, or outside the team's limits.", { what }),
  );
}

/** Half-written and unrecognised lines are everyday things, and left to `status`. */
export function warnOfSkipped({ malformedLines, oversizedLines, unreadable }: Faults): void {
  const skipped = describeFaults({ malformedLines, oversizedLines, unreadable });
  if (skipped) warn(t('Skipped {skipped}. "burnwhy status" has the details.', { skipped }));
}

export function plainHttpWarning(url: string): string | null {
  const address = new URL(url);
  if (address.protocol === 'https:' || isLoopback(address)) return null;
  return t(
    '{url} is plain HTTP: anyone on the way can read your token and all that is sent. Use https:// if you can.',
    { url },
  );
}

export function warnOfPlainHttp(url: string): void {
  const warning = plainHttpWarning(url);
  if (warning) warn(warning);
}
