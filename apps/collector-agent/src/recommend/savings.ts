import type { Evidence, Saving } from '@burnwhy/contract';
import { formatCount, formatUsd } from '../terminal/format';
import type { Finding } from './finding';

const FORMATS: Record<Evidence['unit'], (value: number) => string> = {
  count: formatCount,
  tokens: (tokens) => `${formatCount(tokens)} tokens`,
  usd: formatUsd,
};

export function savingFinding(saving: Saving): Finding {
  const { kind, name, title, usdAlone, summary, evidence, assumption, fix, steps } = saving;
  const gain = `${title}. That would have saved ${formatUsd(usdAlone)}.`;
  const notes = steps.flatMap(({ note }) => note ?? []);
  return {
    kind,
    name,
    title,
    usd: usdAlone,
    problem: summary,
    evidence: evidence.map(({ label, value, unit }) => `${label}: ${FORMATS[unit](value)}`),
    recommendation: [gain, assumption ?? [], notes].flat().join(' '),
    task: steps.some(({ file }) => file !== null) ? `${fix}\n\nKeep all other settings.` : fix,
  };
}
