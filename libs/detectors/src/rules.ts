import type { CustomRule, FlagKind, RuleConfig, Thresholds } from '@burnwhy/contract';

/** A configuration with nothing left open. */
export interface Rules extends Thresholds {
  /** Counts repeats and sizes alone, and makes no allowance for circumstances. */
  plain: boolean;
  disabled: ReadonlySet<FlagKind>;
  suppressLoops: readonly string[];
  custom: readonly CustomRule[];
}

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
};

export function resolveRules(config: RuleConfig): Rules {
  const plain = config.preset === 'plain';
  const chosen = Object.entries<number | undefined>(config.thresholds ?? {});
  return {
    ...(plain ? PLAIN : REFINED),
    ...Object.fromEntries(chosen.filter(([, value]) => value !== undefined)),
    plain,
    disabled: new Set(config.disable),
    suppressLoops: config.suppressLoops ?? [],
    custom: config.custom ?? [],
  };
}
