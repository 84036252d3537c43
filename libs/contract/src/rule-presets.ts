import type { RuleConfig, Thresholds } from './rules';

const REFINED: Thresholds = {
  loopRepeats: 3,
  loopRetryRepeats: 6,
  loopMinCalls: 3,
  pollingCalls: 5,
  errorStreak: 3,
  thrashingFailures: 3,
  fileChurnEdits: 4,
  contextBloatChars: 16_000,
  contextBloatTurns: 20,
  tokenSpikeTokens: 50_000,
  tokenSpikeRatio: 1.6,
  cacheThrashTurns: 1,
  cacheThrashTokens: 20_000,
  oversizedPromptChars: 32_000,
  instructionBloatChars: 24_000,
  driftAnchorTurns: 2,
  driftEditTurns: 3,
  lowSignalTokens: 50_000,
  warningUsd: 0.01,
  criticalUsd: 1,
};

const PLAIN: Thresholds = {
  ...REFINED,
  loopMinCalls: 6,
  fileChurnEdits: 5,
  contextBloatTurns: 0,
  cacheThrashTurns: 2,
  cacheThrashTokens: 0,
};

/** The thresholds that apply where a configuration sets none. */
export function presetThresholds(preset: RuleConfig['preset']): Thresholds {
  return preset === 'plain' ? PLAIN : REFINED;
}
