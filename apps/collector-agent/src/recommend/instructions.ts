import { maxBy, roughTokens, wholeNumber } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { LEAN_TOKENS } from '../audit/advice';
import type { AuditReport } from '../audit/audit-report';
import { aboutTokens } from '../audit/estimate';
import type { Finding } from './finding';

const FILES_NAMED = 5;

/** Of the files as they are now. `usd` is what trimming them would have saved so far. */
export function instructionFinding({ agents }: AuditReport, usd: number | null): Finding | null {
  const heaviest = maxBy(agents, ({ alwaysOnChars }) => alwaysOnChars);
  if (!heaviest || heaviest.estimatedAlwaysOnTokens <= LEAN_TOKENS) return null;
  const { id, name, estimatedAlwaysOnTokens, files, advice } = heaviest;
  const target = `${wholeNumber(LEAN_TOKENS)} tokens`;
  return {
    kind: 'instructions',
    name: null,
    title: t('Trim the always-on instructions to {tokens, number} tokens', { tokens: LEAN_TOKENS }),
    usd,
    problem: t(
      '{name} sends {tokens} of instructions with every request here, whatever the task.',
      { name, tokens: roughTokens(estimatedAlwaysOnTokens) },
    ),
    evidence: files
      .filter(({ alwaysOnChars }) => alwaysOnChars > 0)
      .slice(0, FILES_NAMED)
      .map(({ path, alwaysOnChars }) => `${path}: ${aboutTokens(alwaysOnChars)}`),
    recommendation: t(
      'Keep what nearly every task needs, and move the rest to where it is loaded on demand.',
    ),
    task: [
      `Cut the instructions that ${name} always loads here to ${target}. Change no rule's meaning, and delete only what the code already shows.`,
      ...advice.map((line) => `- ${line}`),
      `You are done when "burnwhy audit context --agent ${id} --max-tokens ${LEAN_TOKENS}" passes. List what you moved and what you deleted.`,
    ].join('\n'),
  };
}
