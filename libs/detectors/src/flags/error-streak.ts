import type { ErrorClass } from '@burnwhy/contract';
import { readsFileOrDiff } from '../calls';
import { hasMoves, type Incident, lastOf, type Moves } from '../incident';
import type { Thresholds } from '../thresholds';
import { costOfSteps, type Move, type Turn } from '../turns';

type Limits = Thresholds['errorStreak'];

/** A person stepped in, or a search gave the honest answer "nothing". */
const NOT_FAILURES = new Set<ErrorClass>(['refused', 'interrupted', 'no-match']);

/** A call that never ran to an answer neither extends a streak nor ends it. */
function wasAnswered({ result }: Move): boolean {
  return result !== null && result.error !== 'cancelled';
}

function failed({ call, result }: Move, limits: Limits): boolean {
  if (!result?.error || NOT_FAILURES.has(result.error)) return false;
  // A compound read takes the exit status of its last part, however much the others printed.
  const reads = readsFileOrDiff(call) || call.category === 'search';
  return !(reads && (result.chars ?? 0) > limits.usefulReadChars);
}

function runsOfFailures(turn: Turn, limits: Limits): Moves[] {
  const runs: Move[][] = [[]];
  for (const move of turn.moves.filter(wasAnswered)) {
    if (failed(move, limits)) runs.at(-1)?.push(move);
    else runs.push([]);
  }
  return runs.filter(hasMoves);
}

/** Calls that fail in request after request, with no success between them. */
export function findErrorStreaks(turn: Turn, limits: Limits): Incident[] {
  return runsOfFailures(turn, limits).flatMap((moves): Incident[] => {
    const requests = new Set(moves.map(({ step }) => step)).size;
    if (requests < limits.requests) return [];
    const usd = costOfSteps(turn, moves[0].stepIndex, lastOf(moves).stepIndex);
    return [{ kind: 'error-streak', moves, usd, evidence: { failures: moves.length, requests } }];
  });
}
