import { waits } from '../calls';
import { type Episode, isSuppressed } from '../episodes';
import { lastOf, runsOf } from '../lists';
import type { Rules } from '../rules';
import { type Move, roundsIn, stagesAfter, type Timeline } from '../timeline';

const PATIENT_WAIT_MS = 15_000;
const NEWS_CHARS = 300;

/** A short wait that brought no news. */
function isIdlePoll({ call, result }: Move): boolean {
  if (!result || !waits(call)) return false;
  const waitedMs = result.durationMs ?? result.at - call.at;
  return waitedMs < PATIENT_WAIT_MS && (result.chars ?? 0) < NEWS_CHARS;
}

/** Request after request spent on asking whether something has finished. One would have done. */
export function findPolling(timeline: Timeline, rules: Rules): Episode[] {
  return timeline.turns
    .flatMap(({ moves }) => runsOf(moves, isIdlePoll))
    .filter((moves) => roundsIn(moves) >= rules.pollingCalls && !isSuppressed({ moves }, rules))
    .map((moves) => ({
      kind: 'polling',
      moves,
      wasted: stagesAfter(timeline, moves[0], lastOf(moves)),
      evidence: { polls: moves.length, requests: roundsIn(moves) },
    }));
}
