import {
  type Deduction,
  type Flag,
  type FlagKind,
  listed,
  type Score,
  sumOf,
} from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { Rules } from './rules';
import { humanPromptsOf, type Timeline } from './timeline';

const LEAST_POINTS = 5;

/** One way to lose points. They rise evenly from the least to `maxPoints` over `range`. */
interface Criterion {
  kind: Deduction['kind'];
  /** How the reading names it. */
  label: string;
  maxPoints: number;
  /** Zero when there is nothing to deduct for. */
  amount: number;
  range: [least: number, most: number];
  reason: (amount: number) => string;
}

function averagePromptChars(timelines: Timeline[]): number {
  const prompts = timelines.flatMap(({ stages }) => stages.flatMap(humanPromptsOf));
  return prompts.length > 0 ? sumOf(prompts, ({ chars }) => chars) / prompts.length : 0;
}

/** All but one are read from the flags, so the score heeds the same configuration. */
function criteriaOf(flags: Flag[], timelines: Timeline[], rules: Rules): Criterion[] {
  const total = (kind: FlagKind, figure: string): number =>
    sumOf(flags, (flag) => (flag.kind === kind ? (flag.evidence[figure] ?? 0) : 0));
  const stuckCalls = sumOf(
    flags,
    ({ kind, evidence: { repeats = 0, calls = 0, converging, unanswered } }) =>
      kind === 'loop' && !converging && !unanswered ? repeats * calls : 0,
  );
  const promptChars = rules.disabled.has('oversized-prompt') ? 0 : averagePromptChars(timelines);
  const largePrompt = rules.oversizedPromptChars / 4;
  return [
    {
      kind: 'instructions',
      label: t('long instruction files'),
      maxPoints: 25,
      amount: total('instruction-bloat', 'chars'),
      range: [rules.instructionBloatChars, 3 * rules.instructionBloatChars],
      reason: (chars) =>
        t(
          '{chars, plural, one {# character} other {# characters}} of instructions went with every request.',
          { chars },
        ),
    },
    {
      kind: 'failures',
      label: t('repeated failures'),
      maxPoints: 20,
      amount: total('error-streak', 'failures') + total('thrashing-command', 'failures'),
      range: [3, 18],
      reason: (calls) =>
        t(
          '{calls, plural, one {# call} other {# calls}} failed in streaks or on a repeated command.',
          { calls },
        ),
    },
    {
      kind: 'file-churn',
      label: t('editing the same files again'),
      maxPoints: 20,
      amount: total('file-churn', 'edits'),
      range: [5, 20],
      reason: (edits) =>
        t('{edits, plural, one {# edit} other {# edits}} went to files that kept being reworked.', {
          edits,
        }),
    },
    {
      kind: 'large-results',
      label: t('large tool results'),
      maxPoints: 15,
      amount: total('context-bloat', 'chars'),
      range: [rules.contextBloatChars, 11 * rules.contextBloatChars],
      reason: (chars) =>
        t(
          'Oversized results added {chars, plural, one {# character} other {# characters}} to the context.',
          { chars },
        ),
    },
    {
      kind: 'repeated-calls',
      label: t('repeated calls'),
      maxPoints: 15,
      amount: stuckCalls + total('polling', 'polls'),
      range: [3, 33],
      reason: (calls) =>
        t('{calls, plural, one {# call} other {# calls}} in loops or polls brought nothing new.', {
          calls,
        }),
    },
    {
      kind: 'large-prompts',
      label: t('long prompts'),
      maxPoints: 10,
      amount: promptChars > largePrompt ? promptChars : 0,
      range: [largePrompt, rules.oversizedPromptChars],
      reason: (chars) =>
        t('Prompts averaged {chars, plural, one {# character} other {# characters}}.', { chars }),
    },
    {
      kind: 'few-edits',
      label: t('work that changed nothing'),
      maxPoints: 10,
      amount: total('low-signal', 'tokens'),
      range: [rules.lowSignalTokens, 4 * rules.lowSignalTokens],
      reason: (tokens) =>
        t('About {tokens, plural, one {# token} other {# tokens}} of text led to no edit.', {
          tokens,
        }),
    },
  ];
}

function pointsFor({ amount, range: [least, most], maxPoints }: Criterion): number {
  const share = amount >= most ? 1 : Math.max(0, (amount - least) / (most - least));
  return Math.round(LEAST_POINTS + share * (maxPoints - LEAST_POINTS));
}

function verdictOn(value: number): string {
  if (value >= 90) return t('An efficient session');
  if (value >= 75) return t('A fairly efficient session');
  return value >= 50 ? t('A rather wasteful session') : t('A very wasteful session');
}

export function scoreOf(flags: Flag[], timelines: Timeline[], rules: Rules): Score {
  const lost = criteriaOf(flags, timelines, rules)
    .filter(({ amount }) => amount > 0)
    .map((criterion) => ({ ...criterion, points: pointsFor(criterion) }))
    .sort((left, right) => right.points - left.points);
  const value = Math.max(0, 100 - sumOf(lost, ({ points }) => points));
  const chief = lost.slice(0, 2).map(({ label }) => label);
  const verdict = verdictOn(value);
  return {
    value,
    reading:
      lost.length > 0
        ? t('{verdict}: it lost most to {reasons}.', { verdict, reasons: listed(chief) })
        : t('{verdict}: nothing was deducted.', { verdict }),
    deductions: lost.map(({ kind, points, reason, amount }) => ({
      kind,
      points,
      reason: reason(Math.round(amount)),
    })),
  };
}
