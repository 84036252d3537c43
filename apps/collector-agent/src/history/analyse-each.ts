import { t } from '@burnwhy/messages';
import { showProgress } from '../terminal/output';
import type { AnalysedSession, History } from './history';
import type { LocalSession } from './local-sessions';

/** One at a time, so that only one is in memory, and with a line of progress. */
export function* analyseEach(
  history: History,
  sessions: readonly LocalSession[],
): Generator<AnalysedSession> {
  for (const [index, local] of sessions.entries()) {
    showProgress(
      t('Analysing session {place, number} of {count, number}', {
        place: index + 1,
        count: sessions.length,
      }),
    );
    yield history.analyse(local);
  }
  showProgress('');
}
