import type { Flag, FlagKind, Severity } from '@burnwhy/contract';
import { subjectOf } from './calls';
import type { Thresholds } from './thresholds';
import type { Move } from './turns';

export type Moves = [Move, ...Move[]];

/** What a detector found. */
export interface Incident {
  kind: FlagKind;
  /** The calls that make it up, in order. */
  moves: Moves;
  usd: number | null;
  evidence: Flag['evidence'];
}

export function hasMoves(moves: Move[]): moves is Moves {
  return moves.length > 0;
}

export function lastOf(moves: Moves): Move {
  return moves.at(-1) ?? moves[0];
}

/** Of incidents that share a call, keeps the one with most calls; on a tie, the one given first. */
export function withoutOverlaps(incidents: Incident[]): Incident[] {
  const taken = new Set<Move>();
  return incidents
    .toSorted((left, right) => right.moves.length - left.moves.length)
    .filter(({ moves }) => {
      if (moves.some((move) => taken.has(move))) return false;
      for (const move of moves) taken.add(move);
      return true;
    });
}

function severityOf(usd: number | null, thresholds: Thresholds['severity']): Severity {
  // An unknown cost is not a small one.
  if (usd === null) return 'warning';
  if (usd >= thresholds.criticalUsd) return 'critical';
  return usd >= thresholds.warningUsd ? 'warning' : 'info';
}

export function flagOf({ kind, moves, usd, evidence }: Incident, thresholds: Thresholds): Flag {
  const [{ call, step }] = moves;
  const times = moves.flatMap((move) => [move.call.at, (move.result ?? move.call).at]);
  return {
    kind,
    severity: severityOf(usd, thresholds.severity),
    thread: call.thread ?? null,
    from: new Date(times.reduce((left, right) => Math.min(left, right))).toISOString(),
    to: new Date(times.reduce((left, right) => Math.max(left, right))).toISOString(),
    usd,
    model: step.request?.model ?? null,
    subject: subjectOf(call),
    evidence,
  };
}
