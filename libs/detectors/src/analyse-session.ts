import type { Flag } from '@burnwhy/contract';
import { ledgerOf, type PriceBook, threadsOf } from '@burnwhy/costs';
import { figuresOf, type SessionFigures, type SessionInput } from './figures';
import { findContextBloat } from './flags/context-bloat';
import { findErrorStreaks } from './flags/error-streak';
import { findLoops } from './flags/loop';
import { flagOf, type Incident, withoutOverlaps } from './incident';
import { DEFAULT_THRESHOLDS, type Thresholds } from './thresholds';
import { type Turn, turnsOf } from './turns';

/** Raise this when the same records would give other figures or flags: history is analysed again. */
export const ANALYSIS_VERSION = 1;

export interface SessionAnalysis {
  figures: SessionFigures;
  /** In time order. */
  flags: Flag[];
}

function incidentsIn(turn: Turn, thresholds: Thresholds): Incident[] {
  return [
    // Both charge for whole requests, so the same calls must not raise both.
    ...withoutOverlaps([
      ...findErrorStreaks(turn, thresholds.errorStreak),
      ...findLoops(turn, thresholds.loop),
    ]),
    ...findContextBloat(turn, thresholds.contextBloat),
  ];
}

export function analyseSession(
  input: SessionInput,
  prices: PriceBook,
  thresholds: Thresholds = DEFAULT_THRESHOLDS,
): SessionAnalysis {
  const threads = threadsOf(input.records, input.billed);
  const flags = threads
    .flatMap((thread) => turnsOf(thread, ledgerOf(thread, prices)))
    .flatMap((turn) => incidentsIn(turn, thresholds))
    .map((incident) => flagOf(incident, thresholds))
    .sort((left, right) => Date.parse(left.from) - Date.parse(right.from));
  return { figures: figuresOf(input, threads), flags };
}
