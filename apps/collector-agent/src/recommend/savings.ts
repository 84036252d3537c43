import type { Evidence, FixStep, Saving } from '@burnwhy/contract';
import { fixOf } from '@burnwhy/costs';
import { DIALECTS } from '@burnwhy/normalize';
import { formatCount, formatUsd } from '../terminal/format';
import type { Finding } from './finding';

const FORMATS: Record<Evidence['unit'], (value: number) => string> = {
  count: formatCount,
  tokens: (tokens) => `${formatCount(tokens)} tokens`,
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
  const gain = `${title}. That would have saved ${formatUsd(usdAlone)}.`;
  return {
    kind,
    name,
    title,
    usd: usdAlone,
    problem: summary,
    evidence: evidence.map(({ label, value, unit }) => `${label}: ${FORMATS[unit](value)}`),
    recommendation: [gain, assumption ?? []].flat().join(' '),
    task: taskOf(steps),
  };
}
