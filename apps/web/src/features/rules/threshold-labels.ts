import type { FlagKind, Thresholds } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';

export type Threshold = keyof Thresholds;

/** What a threshold is shown beside: the kind that it raises, or the severity of all of them. */
export type ThresholdGroup = FlagKind | 'severity';

const LABELS: Record<Threshold, [group: ThresholdGroup, label: string]> = {
  loopRepeats: ['loop', t('Passes')],
  loopRetryRepeats: ['loop', t('Passes that differ')],
  loopMinCalls: ['loop', t('Calls in all')],
  pollingCalls: ['polling', t('Idle polls')],
  errorStreak: ['error-streak', t('Failures in a row')],
  thrashingFailures: ['thrashing-command', t('Failures')],
  fileChurnEdits: ['file-churn', t('Edits to one file')],
  contextBloatChars: ['context-bloat', t('Characters')],
  contextBloatTurns: ['context-bloat', t('Requests carrying it')],
  tokenSpikeTokens: ['token-spike', t('Growth in tokens')],
  tokenSpikeRatio: ['token-spike', t('Growth factor')],
  cacheThrashTokens: ['cache-thrash', t('Tokens missed')],
  cacheThrashTurns: ['cache-thrash', t('Requests that miss')],
  oversizedPromptChars: ['oversized-prompt', t('Characters')],
  instructionBloatChars: ['instruction-bloat', t('Characters')],
  driftAnchorTurns: ['intent-drift', t('Opening requests')],
  driftEditTurns: ['intent-drift', t('Edits off target')],
  lowSignalTokens: ['low-signal', t('Tokens')],
  warningUsd: ['severity', t('Warning from, in $')],
  criticalUsd: ['severity', t('Critical from, in $')],
};

export const THRESHOLDS = (Object.keys(LABELS) as Threshold[]).map((name) => {
  const [group, label] = LABELS[name];
  return { name, group, label };
});
