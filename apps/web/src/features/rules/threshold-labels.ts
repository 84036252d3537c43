import type { FlagKind, Thresholds } from '@burnwhy/contract';

export type Threshold = keyof Thresholds;

/** What a threshold is shown beside: the kind that it raises, or the severity of all of them. */
export type ThresholdGroup = FlagKind | 'severity';

const LABELS: Record<Threshold, [group: ThresholdGroup, label: string]> = {
  loopRepeats: ['loop', 'Passes'],
  loopRetryRepeats: ['loop', 'Passes that differ'],
  loopMinCalls: ['loop', 'Calls in all'],
  pollingCalls: ['polling', 'Idle polls'],
  errorStreak: ['error-streak', 'Failures in a row'],
  thrashingFailures: ['thrashing-command', 'Failures'],
  fileChurnEdits: ['file-churn', 'Edits to one file'],
  contextBloatChars: ['context-bloat', 'Characters'],
  contextBloatTurns: ['context-bloat', 'Requests carrying it'],
  tokenSpikeTokens: ['token-spike', 'Growth in tokens'],
  tokenSpikeRatio: ['token-spike', 'Growth factor'],
  cacheThrashTokens: ['cache-thrash', 'Tokens missed'],
  cacheThrashTurns: ['cache-thrash', 'Requests that miss'],
  oversizedPromptChars: ['oversized-prompt', 'Characters'],
  instructionBloatChars: ['instruction-bloat', 'Characters'],
  driftAnchorTurns: ['intent-drift', 'Opening requests'],
  driftEditTurns: ['intent-drift', 'Edits off target'],
  lowSignalTokens: ['low-signal', 'Tokens'],
  warningUsd: ['severity', 'Warning from, in $'],
  criticalUsd: ['severity', 'Critical from, in $'],
};

export const THRESHOLDS = (Object.keys(LABELS) as Threshold[]).map((name) => {
  const [group, label] = LABELS[name];
  return { name, group, label };
});
