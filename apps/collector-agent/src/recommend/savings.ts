import type { Evidence, FixStep, Saving } from '@burnwhy/contract';
import { sentences } from '@burnwhy/contract';
import { fixOf } from '@burnwhy/costs';
import { t } from '@burnwhy/messages';
import { DIALECTS } from '@burnwhy/normalize';
import { formatCount, formatUsd } from '../terminal/format';
import type { Finding } from './finding';

const FORMATS: Record<Evidence['unit'], (value: number) => string> = {
  count: formatCount,
  tokens: (tokens) => t('{tokens, number} tokens', { tokens: Math.round(tokens) }),
  usd: formatUsd,
};

/** Each note stays by its step: a setting in the wrong part of a file does nothing. */
function taskOf(steps: readonly FixStep[]): string {
  const paragraphs = steps.map((step) =>
    [fixOf([step], DIALECTS), step.note ?? []].flat().join('\n'),
  );
  const closing = steps.some(({ file }) => file !== null) ? ['Keep all other settings.'] : [];
  return [...paragraphs, ...closing].join('\n\n');
}

export function savingFinding(saving: Saving): Finding {
  const { kind, name, title, usdAlone, summary, evidence, assumption, steps } = saving;
  const gain = t('{title}. That would have saved {cost}.', { title, cost: formatUsd(usdAlone) });
  return {
    kind,
    name,
    title,
    usd: usdAlone,
    problem: summary,
    evidence: evidence.map(({ label, value, unit }) => `${label}: ${FORMATS[unit](value)}`),
    recommendation: sentences(gain, assumption),
    task: taskOf(steps),
  };
}
