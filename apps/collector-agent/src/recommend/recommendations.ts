import type { Day } from '@burnwhy/contract';
import { rankSavings, savingFacts, sumTotals, type SavingFact } from '@burnwhy/costs';
import { inEnglish, language } from '@burnwhy/messages';
import { DIALECTS, LISTED_DIALECTS } from '@burnwhy/normalize';
import { auditReport } from '../audit/audit-report';
import { analyseEach } from '../history/analyse-each';
import type { AnalysedSession, History } from '../history/history';
import type { LocalSession } from '../history/local-sessions';
import { thisMachine } from '../machine/stores';
import { reportedFlags, type ReportedFlag } from '../reports/flag-report';
import type { Finding } from './finding';
import { habitFindings, namedIncidents } from './habits';
import { instructionFinding } from './instructions';
import { savingFinding } from './savings';

export interface Subject {
  history: History;
  sessions: readonly LocalSession[];
  covers: (day: Day) => boolean;
  /** In the checkout that the sessions are from, if there is just one and it is at hand. */
  directory: string | null;
}

/** A task is for an agent, and so in English whatever the language of the rest. */
function withEnglishTasks(word: () => Finding[], wordAgain = word): Finding[] {
  const findings = word();
  if (language() === 'en') return findings;
  const english = inEnglish(wordAgain);
  return findings.map((finding, place) => ({ ...finding, task: (english[place] ?? finding).task }));
}

function fromSessions({ history, sessions, covers }: Subject): Finding[] {
  const { prices, calendar } = history;
  const savings: SavingFact[] = [];
  const flags: ReportedFlag[] = [];
  const flagsOf = (analysed: AnalysedSession): ReportedFlag[] =>
    reportedFlags(analysed.session, analysed.flags).filter(({ from }) =>
      covers(calendar(Date.parse(from))),
    );
  for (const analysed of analyseEach(history, sessions)) {
    savings.push(...savingFacts(analysed, prices, calendar).filter(({ day }) => covers(day)));
    flags.push(...flagsOf(analysed));
  }
  // A flag is worded as it is raised, so the few sessions that the tasks quote are analysed again.
  const quotedHabits = (): Finding[] => {
    const ids = new Set(namedIncidents(flags).map(({ rootSessionId }) => rootSessionId));
    const quoted = sessions.filter(({ session }) => ids.has(session.nativeId));
    return habitFindings(quoted.flatMap((local) => flagsOf(history.analyse(local))));
  };
  const usage = sessions.flatMap((local) => history.usageOf(local));
  const spend = sumTotals(usage.filter(({ day }) => covers(day))).usd ?? 0;
  return [
    ...withEnglishTasks(() =>
      rankSavings({ sums: savings, places: savings }, spend, DIALECTS).map(savingFinding),
    ),
    ...withEnglishTasks(() => habitFindings(flags), quotedHabits),
  ];
}

/** The files may have been trimmed since the sessions that paid for them, or have grown. */
function withPresentInstructions(past: Finding[], directory: string, agents: string[]): Finding[] {
  const used = LISTED_DIALECTS.filter(({ id }) => agents.length === 0 || agents.includes(id));
  const paid = past.find(({ kind }) => kind === 'instructions');
  const present = withEnglishTasks(() => {
    const audit = auditReport(used, { directory, machine: thisMachine(), maxTokens: null });
    const finding = instructionFinding(audit, paid?.usd ?? null);
    return finding ? [finding] : [];
  });
  return [...past.filter(({ kind }) => kind !== 'instructions'), ...present];
}

/** The dearest first. They overlap, so their dollars do not add up. */
export function recommendations(subject: Subject): Finding[] {
  const { sessions, directory } = subject;
  const past = fromSessions(subject);
  const agents = sessions.map(({ session }) => session.agent);
  const findings = directory === null ? past : withPresentInstructions(past, directory, agents);
  return findings.sort((left, right) => (right.usd ?? 0) - (left.usd ?? 0));
}
