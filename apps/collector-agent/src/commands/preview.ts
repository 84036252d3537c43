import { sentences } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { ownFolders, type Folders } from '../machine/folders';
import { findStores, sourcesOf } from '../machine/stores';
import { Terms } from '../sharing/terms';
import { adoptPolicy } from '../shipping/policy-changes';
import { ServerClient } from '../shipping/server-client';
import { pendingOf, unsentStretches } from '../shipping/unsent';
import { Checkpoints } from '../state/checkpoints';
import { readConnection } from '../state/connection';
import { warn } from '../terminal/output';
import { printChunk } from '../views/chunk-lines';
import { transcriptCount } from '../views/counts';
import { announcePolicyChange, warnOfPlainHttp } from '../views/shipping-wording';

const POLICY_WAIT_MS = 3000;

export async function preview({ all }: { all?: boolean }): Promise<void> {
  const folders = ownFolders();
  const terms = await latestTerms(folders);
  if (terms.config.paused) warn(t('Shipping is paused. This is what would be sent on resuming.'));
  const { policy } = terms;
  const checkpoints = policy && !all ? new Checkpoints(folders, policy.destination) : null;
  const sources = sourcesOf(findStores());
  const pending = pendingOf(sources, checkpoints, terms);

  let withheld = 0;
  for (const stretch of unsentStretches(folders, pending, terms)) {
    if (stretch.withheld) withheld += 1;
    for (const chunk of stretch.chunks) await printChunk(chunk);
  }
  if (withheld > 0)
    warn(
      t('Withheld {transcripts}; see "burnwhy config get".', {
        transcripts: transcriptCount(withheld),
      }),
    );
  if (pending.length === 0 && sources.length > 0) {
    warn(t('Nothing is waiting. --all shows what was sent.'));
  }
}

/** A sync begins by fetching the policy, which has a say in what leaves. */
export async function latestTerms(folders: Folders): Promise<Terms> {
  const connection = readConnection(folders);
  if (!connection) return Terms.load(folders);
  warnOfPlainHttp(connection.url);
  const answer = await new ServerClient(connection).fetchPolicy(POLICY_WAIT_MS);
  if (answer.kind !== 'ok') {
    const terms = Terms.load(folders);
    const fallback = terms.policy
      ? t('Using the policy as it was last fetched.')
      : t("No policy is saved, so this is without the team's limits, and includes what was sent.");
    warn(sentences(answer.word(), fallback));
    return terms;
  }
  for (const change of adoptPolicy(folders, answer.value)) announcePolicyChange(change);
  return Terms.load(folders, answer.value);
}
