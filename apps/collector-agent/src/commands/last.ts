import { chooseSession, type AnalysisOptions } from '../history/choose-session';
import { sessionReport, type SessionReport } from '../reports/session-report';
import { print, printJson } from '../terminal/output';
import { sessionMarkdown } from '../views/session-markdown';
import { sessionText } from '../views/session-text';

export interface LastOptions extends AnalysisOptions {
  json?: boolean;
}

type View = (report: SessionReport, timeZone: string) => string[];

function show(view: View, name: string | undefined, options: LastOptions): void {
  const { history, chosen } = chooseSession(name, options);
  const report = sessionReport(history, history.analyse(chosen));
  if (options.json) printJson(report);
  else print(...view(report, history.timeZone));
}

export function last(name: string | undefined, options: LastOptions): void {
  show(sessionText, name, options);
}

/** The same report as `last`, in Markdown. */
export function blame(name: string | undefined, options: LastOptions): void {
  show(sessionMarkdown, name, options);
}
