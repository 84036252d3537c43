import type { FlagKind, Severity } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { analyseEach } from '../history/analyse-each';
import { chooseSession, openHistory, type AnalysisOptions } from '../history/choose-session';
import type { History } from '../history/history';
import type { LocalSession } from '../history/local-sessions';
import { dayFilter, type DayOptions } from '../reports/days';
import { isAtLeast, reportedFlags, worstFirst, type ReportedFlag } from '../reports/flag-report';
import { clockOf } from '../terminal/format';
import { colors, print, printJson } from '../terminal/output';
import { flagCount, sessionCount } from '../views/counts';
import { flagLines } from '../views/flag-lines';
import { ESTIMATE_NOTE, nothingFound } from '../views/wording';

export interface FlagsOptions extends AnalysisOptions, DayOptions {
  kind?: FlagKind;
  severity?: Severity;
  limit?: number;
  json?: boolean;
}

/** For a terminal. JSON, and the flags of one session, are cut only on request. */
const DEFAULT_LIMIT = 15;

export function flags(name: string | undefined, options: FlagsOptions): void {
  const { kind, severity = 'info', json } = options;
  const covers = dayFilter(options);
  const { history, chosen } =
    name === undefined
      ? { history: openHistory(options), chosen: null }
      : chooseSession(name, options);

  // A flag can follow its session's last request, so only sessions that start too late are skipped.
  const sessions = (chosen ? [chosen] : history.sessions).filter(
    ({ session }) => !options.to || history.calendar(session.startedAt) <= options.to,
  );
  const found = flagsIn(history, sessions)
    .filter((flag) => covers(history.calendar(Date.parse(flag.from))))
    .filter((flag) => isAtLeast(flag, severity) && (!kind || flag.kind === kind))
    .sort(worstFirst);
  const shown = found.slice(0, options.limit ?? (json || chosen ? Infinity : DEFAULT_LIMIT));

  if (json) printJson({ flags: shown });
  else if (history.sessions.length === 0) print(...nothingFound(history.stores));
  else if (found.length === 0)
    print(t('No red flags in {sessions}.', { sessions: sessionCount(sessions.length) }));
  else print(...linesOf(shown, found.length, history.timeZone));
}

function flagsIn(history: History, sessions: LocalSession[]): ReportedFlag[] {
  return Array.from(analyseEach(history, sessions), (analysed) =>
    reportedFlags(analysed.session, analysed.flags),
  ).flat();
}

function linesOf(shown: ReportedFlag[], total: number, timeZone: string): string[] {
  const clock = clockOf(timeZone);
  const all = flagCount(total);
  return [
    ...shown.flatMap((flag) => [
      ...flagLines(
        flag,
        flag.advice,
        colors.dim(
          t('{time}, in {session}', { time: clock(flag.from), session: flag.rootSessionId }),
        ),
      ),
      '',
    ]),
    shown.length < total
      ? t('The worst {shown} of {all}. --limit shows more.', { shown: shown.length, all })
      : t('{all}.', { all }),
    colors.dim(ESTIMATE_NOTE),
  ];
}
