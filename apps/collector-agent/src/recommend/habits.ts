import { FLAG_KINDS } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { costOf } from '@burnwhy/sessions';
import { worstFirst, type ReportedFlag } from '../reports/flag-report';
import { formatUsd } from '../terminal/format';
import { whereOf } from '../views/wording';
import type { Finding } from './finding';
import { HABIT_KINDS, type HabitKind } from './kinds';

const INCIDENTS_NAMED = 3;

const HABITS: Record<HabitKind, { title: string; task: string }> = {
  loop: {
    title: t('Stop repeating the same calls'),
    task: 'Work out what the agent was missing each time that it repeated itself. Add that fact to the agent instructions, in a line or two.',
  },
  polling: {
    title: t('Wait for slow commands, and do not poll them'),
    task: 'Find the slow commands that were polled, and how long they take. Add a line to the agent instructions that says to run each once, with a timeout that is long enough.',
  },
  'error-streak': {
    title: t('Remove the causes of repeated failures'),
    task: 'Find the first failure of each streak, and what worked in the end. Fix the cause if it lies in this repository. Otherwise add the way that works to the agent instructions.',
  },
  'thrashing-command': {
    title: t('Stop retrying commands that fail'),
    task: 'Find why each command kept failing. Fix it, or add the right command and what it needs to the agent instructions.',
  },
  'file-churn': {
    title: t('Stop editing files by trial and error'),
    task: 'Find the constraint that the agent kept breaking in each file. State it in a comment there or, better, make a test or a type enforce it.',
  },
  'intent-drift': {
    title: t('Keep edits to what was asked'),
    task: 'List the edits that went beyond each prompt, and ask whether they were wanted. Revert nothing. If they were not, add a line to the agent instructions on what to leave alone.',
  },
  'stalled-call': {
    title: t('Give hanging calls a timeout'),
    task: 'Find what each call was waiting for, such as input or a server that never exits. Add a form of it that ends by itself to the agent instructions.',
  },
};

function findingOf(kind: HabitKind, flags: readonly ReportedFlag[], worst: ReportedFlag): Finding {
  const { title, task } = HABITS[kind];
  const sessions = new Set(flags.map(({ rootSessionId }) => rootSessionId)).size;
  const usd = costOf(flags);
  const [meaning, incidents] = [FLAG_KINDS[kind].meaning, flags.length];
  const problem =
    usd === null
      ? t(
          '{meaning}: {incidents, plural, one {# incident} other {# incidents}} in {sessions, plural, one {# session} other {# sessions}}.',
          { meaning, incidents, sessions },
        )
      : t(
          '{meaning}: {incidents, plural, one {# incident} other {# incidents}} in {sessions, plural, one {# session} other {# sessions}}, at a cost of {cost}.',
          { meaning, incidents, sessions, cost: formatUsd(usd) },
        );
  const evidence = flags.slice(0, INCIDENTS_NAMED).map((flag) =>
    t('Session {id}, {where}: {summary}', {
      id: flag.rootSessionId,
      where: whereOf(flag),
      summary: flag.summary,
    }),
  );
  return {
    kind,
    name: null,
    title,
    usd,
    problem,
    evidence,
    recommendation: worst.advice,
    task: [
      'Earlier sessions of a coding agent went wrong here:',
      ...evidence.map((line) => `- ${line}`),
      `To read what happened, use "burnwhy export SESSION -o FILE" and search that file, which is long. ${task}`,
    ].join('\n'),
  };
}

/** The worst first. A flag that only informs is no reason to change anything. */
function incidentsOf(kind: HabitKind, flags: readonly ReportedFlag[]): ReportedFlag[] {
  return flags.filter((flag) => flag.kind === kind && flag.severity !== 'info').sort(worstFirst);
}

/** Those that the findings quote. */
export function namedIncidents(flags: readonly ReportedFlag[]): ReportedFlag[] {
  return HABIT_KINDS.flatMap((kind) => incidentsOf(kind, flags).slice(0, INCIDENTS_NAMED));
}

/** One finding for each kind of flag. */
export function habitFindings(flags: readonly ReportedFlag[]): Finding[] {
  return HABIT_KINDS.flatMap((kind) => {
    const incidents = incidentsOf(kind, flags);
    return incidents[0] ? findingOf(kind, incidents, incidents[0]) : [];
  });
}
