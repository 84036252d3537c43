import { t } from '@burnwhy/messages';
import { ownFolders } from '../machine/folders';
import { sentBatches, type SentBatch } from '../state/sent-log';
import { joinFacts } from '../terminal/format';
import { colors, print, printable, printJson } from '../terminal/output';
import { batchCount, latestOf, recordCount, sessionCount, textCount } from '../views/counts';
import { repoText } from '../views/sharing-text';

/** For a terminal. JSON is cut only on request. */
const DEFAULT_LIMIT = 20;

export function log({ limit, json }: { limit?: number; json?: boolean }): void {
  const all = sentBatches(ownFolders());
  const count = Math.min(limit ?? (json ? Infinity : DEFAULT_LIMIT), all.length);
  const batches = all.slice(all.length - count);
  if (json) printJson({ batches });
  else if (all.length === 0) print(t('Nothing has been sent.'));
  else print(...batches.flatMap(linesOf), colors.dim(latestOf(count, all.length, batchCount)));
}

function linesOf(batch: SentBatch): string[] {
  const { at, server, sessions, records, texts, bytes } = batch;
  const outcome = batch.acknowledged ? '' : colors.yellow(` ${t('(not acknowledged)')}`);
  return [
    t('{at} to {server}', { at: colors.bold(at), server: printable(server) }) + outcome,
    `  ${joinFacts(sessionCount(sessions), recordCount(records), textCount(texts), t('{bytes, number} bytes', { bytes }))}`,
    ...batch.repos.map(({ repo, level }) => `  ${level.padEnd(10)}${repoText(repo)}`),
    '',
  ];
}
