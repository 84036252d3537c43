import {
  type CustomRule,
  type FlagKind,
  presetThresholds,
  type RuleConfig,
  type Thresholds,
} from '@burnwhy/contract';

/** A configuration with nothing left open. */
export interface Rules extends Thresholds {
  /** Counts repeats and sizes alone, and makes no allowance for circumstances. */
  plain: boolean;
  disabled: ReadonlySet<FlagKind>;
  suppressLoops: readonly string[];
  custom: readonly CustomRule[];
}

export function resolveRules(config: RuleConfig): Rules {
  const plain = config.preset === 'plain';
  const chosen = Object.entries<number | undefined>(config.thresholds ?? {});
  return {
    ...presetThresholds(config.preset),
    ...Object.fromEntries(chosen.filter(([, value]) => value !== undefined)),
    plain,
    disabled: new Set(config.disable),
    suppressLoops: config.suppressLoops ?? [],
    custom: config.custom ?? [],
  };
}
