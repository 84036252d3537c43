import { sumTotals } from '@burnwhy/costs';
import type { Totals } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { openHistory, type AnalysisOptions } from '../history/choose-session';
import type { History } from '../history/history';
import type { LocalSession } from '../history/local-sessions';
import { dayFilter, type DayOptions } from '../reports/days';
import { isAtLeast } from '../reports/flag-report';
import { sessionHeader, type SessionHeader } from '../reports/session-header';
import { clockOf, formatCount, formatUsd } from '../terminal/format';
import { pageWidth } from '../terminal/layout';
import { colors, print, printJson } from '../terminal/output';
import { renderTable } from '../terminal/table';
import { latestOf, sessionCount } from '../views/counts';
import { ESTIMATE_NOTE, nothingFound } from '../views/wording';

export interface ListOptions extends AnalysisOptions, DayOptions {
  limit?: number;
  json?: boolean;
}

/** For a terminal. JSON is cut only on request. */
const DEFAULT_LIMIT = 20;
const SHORTEST_ID = 8;

export interface ListedSession extends SessionHeader {
  total: Totals;
  score: number;
  /** Those above `info`. */
  flags: number;
}

export function list(options: ListOptions): void {
  const covers = dayFilter(options);
  const history = openHistory(options);
  const { calendar } = history;
  const matching = history.sessions.filter(({ session, lastRequestAt }) =>
    covers(calendar(session.startedAt), calendar(lastRequestAt)),
  );
  const sessions = matching
    .slice(0, options.limit ?? (options.json ? Infinity : DEFAULT_LIMIT))
    .map((local) => listedSession(history, local));

  if (options.json) printJson({ sessions });
  else if (history.sessions.length === 0) print(...nothingFound(history.stores));
  else if (matching.length === 0) print(t('No sessions on those days.'));
  else print(...table(history, sessions), '', ...notes(sessions.length, matching.length));
}

export function listedSession(history: History, local: LocalSession): ListedSession {
  const analysed = history.analyse(local);
  const { flags, score } = analysed;
  return {
    ...sessionHeader(analysed),
    total: sumTotals(history.usageOf(local)),
    score: score.value,
    flags: flags.filter((flag) => isAtLeast(flag, 'warning')).length,
  };
}

/** Enough of an id to name its session and no other. */
function shortId(id: string, { sessions }: History): string {
  const isShared = (prefix: string): boolean =>
    sessions.some(({ session }) => session.nativeId !== id && session.nativeId.startsWith(prefix));
  let length = SHORTEST_ID;
  while (length < id.length && isShared(id.slice(0, length))) length++;
  return id.slice(0, length);
}

function table(history: History, sessions: ListedSession[]): string[] {
  const clock = clockOf(history.timeZone);
  const rows = sessions.map(({ sessionId, lastActiveAt, agent, repo, total, score, flags }) => [
    shortId(sessionId, history),
    clock(lastActiveAt),
    agent,
    repo?.split('/').at(-1) ?? '-',
    formatUsd(total.usd),
    String(score),
    flags > 0 ? formatCount(flags) : '',
  ]);
  const header = [
    t('Session'),
    t('Last active'),
    t('Agent'),
    t('Repository'),
    t('Cost'),
    t('Score'),
    t('Flags'),
  ];
  return renderTable({ header, rows, textColumns: [3, 0, 1, 2] }, pageWidth());
}

function notes(shown: number, total: number): string[] {
  return [
    latestOf(shown, total, sessionCount),
    t('"burnwhy last SESSION" explains one.'),
    ESTIMATE_NOTE,
  ].map((line) => colors.dim(line));
}
