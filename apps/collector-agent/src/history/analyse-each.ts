import { formatCount } from '../terminal/format';
import { showProgress } from '../terminal/output';
import type { AnalysedSession, History } from './history';
import type { LocalSession } from './local-sessions';

/** One at a time, so that only one is in memory, and with a line of progress. */
export function* analyseEach(
  history: History,
  sessions: readonly LocalSession[],
): Generator<AnalysedSession> {
  for (const [index, local] of sessions.entries()) {
    showProgress(`Analysing session ${formatCount(index + 1)} of ${formatCount(sessions.length)}`);
    yield history.analyse(local);
  }
  showProgress('');
}
