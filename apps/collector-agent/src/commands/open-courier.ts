import { t } from '@burnwhy/messages';
import type { Folders } from '../machine/folders';
import { Courier } from '../shipping/courier';
import { requireConnection } from '../state/connection';
import { problemReporter } from '../terminal/output';
import { announceLostData, announcePolicyChange, warnOfPlainHttp } from '../views/shipping-wording';

/** Reaches the server for a command that a person waits on, and says what they should know first. */
export async function openCourier(folders: Folders, retryForSeconds = 5): Promise<Courier> {
  const connection = requireConnection(folders);
  warnOfPlainHttp(connection.url);
  const reportProblem = problemReporter(t('Trying again.'));
  const courier = await Courier.open(folders, connection, {
    forMs: retryForSeconds * 1000,
    onRetry: ({ word }) => reportProblem(word()),
  });
  for (const change of courier.policyChanges) announcePolicyChange(change);
  if (courier.hasLostData) announceLostData();
  return courier;
}
